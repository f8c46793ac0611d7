"""Drawers, methods and pictures, a file to a topic. See worksheets.plans.toolbox."""
