def simulation_box_density(path):
    return md.density(md.load(path)) / 1000
