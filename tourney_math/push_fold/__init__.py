"""The equilibrium of one hand in which everyone folds or goes all-in, for prizes or for chips."""
