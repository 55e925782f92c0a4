def langmuir_co2_uptake(capacity, affinity, pressure):
    return capacity * pressure / (affinity + pressure)
