def dilution_volume(stock_concentration, final_concentration, final_volume):
    return stock_concentration * final_volume / final_concentration
