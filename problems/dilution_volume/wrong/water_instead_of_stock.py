def dilution_volume(stock_concentration, final_concentration, final_volume):
    return final_volume - final_concentration * final_volume / stock_concentration
