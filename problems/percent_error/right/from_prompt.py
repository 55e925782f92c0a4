def percent_error(measured, accepted):
    return 100 * abs((measured - accepted) / accepted)
