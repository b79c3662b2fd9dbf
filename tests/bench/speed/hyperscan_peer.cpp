// hyperscan_peer WORDS TEXT prints how many matches Hyperscan finds, and the seconds of its fastest scan.

#include "core/stopwatch.h"

#include <hs.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <memory>
#include <numeric>
#include <sstream>
#include <vector>

namespace {

using Database = std::unique_ptr<hs_database_t, decltype(&hs_free_database)>;
using Scratch = std::unique_ptr<hs_scratch_t, decltype(&hs_free_scratch)>;

Database compile(const char* path) {
    std::vector<std::string> words;
    std::ifstream file(path);
    for (std::string word; std::getline(file, word);)
        words.push_back(word);
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());

    std::vector<const char*> starts;
    std::vector<std::size_t> lengths;
    for (const std::string& word : words) {
        starts.push_back(word.data());
        lengths.push_back(word.size());
    }
    std::vector<unsigned> ids(words.size());
    std::iota(ids.begin(), ids.end(), 0);
    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    if (hs_compile_lit_multi(starts.data(), nullptr, ids.data(), lengths.data(), ids.size(), HS_MODE_BLOCK, nullptr,
                             &database, &error) != HS_SUCCESS)
        std::cerr << error->message << '\n';
    hs_free_compile_error(error);
    return {database, hs_free_database};
}

int countMatch(unsigned, unsigned long long, unsigned long long, unsigned, void* count) {
    ++*static_cast<std::size_t*>(count);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3)
        return EXIT_FAILURE;
    const Database database = compile(argv[1]);
    hs_scratch_t* room = nullptr;
    if (hs_alloc_scratch(database.get(), &room) != HS_SUCCESS)
        return EXIT_FAILURE;
    const Scratch scratch(room, hs_free_scratch);
    const std::string text = (std::ostringstream() << std::ifstream(argv[2]).rdbuf()).str();

    std::size_t count = 0;
    auto fastest = std::chrono::nanoseconds::max();
    for (int run = 0; run < 3; ++run) {
        count = 0;
        const hansift::Stopwatch watch;
        if (hs_scan(database.get(), text.data(), text.size(), 0, scratch.get(), countMatch, &count) != HS_SUCCESS)
            return EXIT_FAILURE;
        fastest = std::min(fastest, watch.elapsed());
    }
    std::cout << count << ' ' << std::chrono::duration<double>(fastest).count() << '\n';
}
