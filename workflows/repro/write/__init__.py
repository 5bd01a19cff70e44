"""Writing the folder for a runtime's maintainer. It takes a concrete case and its verdict, and knows nothing of specs.

`routes` lists the ways in which a script can reach the runtime, and `script` writes the script. `folder` tries the
routes in turn, by running each script as a user would (`attempt`), and adds the `report`.
"""
