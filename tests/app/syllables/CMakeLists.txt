hansift_add_test(syllables)
