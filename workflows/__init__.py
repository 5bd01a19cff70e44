"""What users do with runs."""
