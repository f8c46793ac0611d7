"""Fine-tuning with TRL: supervised, then KTO."""
