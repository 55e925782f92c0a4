def minimum_capture_work(feed_fraction, recovery, purity, temperature):
    captured = feed_fraction * recovery
    feed = np.array([feed_fraction, 1 - feed_fraction])
    product = np.array([captured, captured * (1 - purity) / purity])

    def mixing_entropy(moles):
        return constants.R * moles.sum() * stats.entropy(moles)

    lost = mixing_entropy(feed) - mixing_entropy(product)
    return temperature * lost / captured / constants.kilo
