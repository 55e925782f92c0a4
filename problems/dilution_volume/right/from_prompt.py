def dilution_volume(stock_concentration, final_concentration, final_volume):
    return final_concentration * final_volume / stock_concentration
