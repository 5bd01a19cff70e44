"""What a check starts from: a user's model as it comes, and the values that it is fed."""
