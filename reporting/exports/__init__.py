"""Files for other tools: JUnit XML, the support matrix and badges."""
