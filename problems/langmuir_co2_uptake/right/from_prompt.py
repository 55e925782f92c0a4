def langmuir_co2_uptake(capacity, affinity, pressure):
    return capacity * affinity * pressure / (1 + affinity * pressure)
