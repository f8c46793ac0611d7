"""The paper's ablation: what each stage adds, measured on unselected samples."""
