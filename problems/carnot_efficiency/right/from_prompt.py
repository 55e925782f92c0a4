def carnot_efficiency(hot_temperature, cold_temperature):
    return 1 - cold_temperature / hot_temperature
