"""The stages that make labelled data: label, synthesize, aggregate and judge."""
