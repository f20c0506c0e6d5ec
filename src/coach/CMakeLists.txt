g2048_add_module(coach g2048_formats $<TARGET_NAME_IF_EXISTS:g2048_engine>)
