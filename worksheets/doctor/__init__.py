"""`edumath doctor`: what works on this computer, and how to mend what does not. It mends nothing itself."""
