"""The right answer to a graph, its error bound, and the comparison with what a backend returned."""
