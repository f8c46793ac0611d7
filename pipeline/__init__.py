"""Training and measurement, run as `edumath-pipeline STAGE`."""
