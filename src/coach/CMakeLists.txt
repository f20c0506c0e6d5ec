g2048_add_module(coach g2048_formats g2048_engine m)
