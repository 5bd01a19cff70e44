"""What a vendor says that a backend supports, and whether a case lies inside that."""
