"""Speed and memory, measured beside the paper's method on plain llama-cpp-python."""
