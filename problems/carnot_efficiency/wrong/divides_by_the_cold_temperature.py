def carnot_efficiency(hot_temperature, cold_temperature):
    return (hot_temperature - cold_temperature) / cold_temperature
