#include "core/table_builder.h"

#include "core/host_text.h"
#include "core/large_buffer.h"
#include "core/packing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hansift {
namespace {

/// A table's image while it is being written.
class Image {
public:
    explicit Image(const TableHeader& header) : m_bytes(header.imageBytes()), m_storage(allocateLargeBuffer(m_bytes)) {
        *at<TableHeader>(0) = header;
        std::uninitialized_fill_n(nodes(), header.nodeCount, Node{});
        std::fill(pairs(), at<u32>(m_bytes), 0);
    }

    TableHeader& header() { return *at<TableHeader>(0); }
    Node* nodes() { return at<Node>(sizeof(TableHeader)); }
    Symbol* symbols() { return at<Symbol>(header().symbolsOffset()); }
    u32* pairs() { return at<u32>(header().pairsOffset()); }
    Table finish() { return Table({{at<std::byte>(0), m_bytes}, m_storage}); }

private:
    template <class T>
    T* at(u64 offset) {
        return reinterpret_cast<T*>(m_storage.get() + offset);
    }

    std::size_t m_bytes;
    std::shared_ptr<std::byte> m_storage;
};

/// Eight bits or more for each edge of the trie, so that the filter hides few cut points.
PairGrid pairGridFor(std::size_t edges) {
    const u32 width = std::clamp<u32>(std::bit_width(edges * 8), 16, 28);
    // Rows of a power of two would all start in the same few sets of the cache.
    return {.rowBits = 5U << (width / 2 - 2), .lastBit = (1U << width) - 1};
}

/// Writes the nodes and the pair filter, and returns the slot of each vertex.
std::vector<u32> layOut(const KeyTree& tree, std::span<const u32> bases, Image& image) {
    Node* const nodes = image.nodes();
    u32* const pairs = image.pairs();
    const PairGrid pairGrid = image.header().pairGrid;
    std::vector<u32> slots(tree.vertices.size());
    for (const auto& child : tree.children(tree.vertices[0]))
        slots[&child - tree.vertices.data()] = child.code;
    for (u32 index = 1; index < tree.vertices.size(); ++index) {
        const auto& vertex = tree.vertices[index];
        Node node{.label = vertex.code, .base = bases[index]};
        for (const auto& child : tree.children(vertex)) {
            slots[&child - tree.vertices.data()] = node.base + child.code;
            node.label |= Node::filterBit(child.code);
            const u32 bit = pairGrid.bitOf(vertex.code, child.code);
            pairs[bit / 32] |= 1U << (bit % 32);
        }
        nodes[slots[index]] = node;
    }
    return slots;
}

u32 costOf(double frequency, double total) {
    return static_cast<u32>(std::lround(4096 * std::log(total / frequency)));
}

/// The cheapest cover of a key by unmatched code points and the entries that have been priced so far.
u32 cheapestCover(const Trie& trie, std::span<const u32> codes) {
    std::array<u32, maxEntryLength + 1> costs; // NOLINT(*-member-init): each is written before it is read
    costs[codes.size()] = 0;
    for (std::size_t start = codes.size(); start-- != 0;) {
        costs[start] = costs[start + 1] + trie.unmatchedCost;
        Node node = trie.firstStep({codes[start]});
        for (std::size_t end = start + 1;; ++end) {
            costs[start] = std::min(costs[start], costs[end] + node.cost);
            if (end == codes.size() || !trie.step(node, {codes[end]}))
                break;
        }
    }
    return costs[0];
}

u32 undercut(u32 costOfParts, const Trie& trie) {
    return std::min(trie.unmatchedCost, std::max(costOfParts, 1U) - 1);
}

} // namespace

void TableBuilder::reserve(std::size_t terms) {
    m_keys.codes.reserve(4 * terms);
    m_keys.starts.reserve(terms + 1);
    m_terms.reserve(terms);
}

void TableBuilder::add(std::string_view spelling, std::optional<u64> frequency) {
    forEachCodePoint(spelling, [this](char32_t codePoint) { m_keys.codes.push_back(codePoint); });
    m_keys.starts.push_back(static_cast<u32>(m_keys.codes.size()));
    m_terms.push_back({frequency.value_or(0), static_cast<u32>(m_lists.size() - 1), frequency.has_value()});
}

BuiltTable TableBuilder::build(const CharacterRules& rules) && {
    const Alphabet alphabet = makeAlphabet(m_keys.codes, rules);
    for (u32& code : m_keys.codes)
        code = alphabet.symbols[code].code();
    const KeyTree tree = growKeyTree(m_keys, alphabet.codeCount);
    const std::vector<u32> bases = chooseBases(tree, alphabet.codeCount);
    std::vector<EntryId> entryOfTerm;
    std::vector<Entry> entries = mergeTerms(tree, entryOfTerm);
    const std::vector<u32> favoured = favour(entries, entryOfTerm);

    Image image({.entryCount = static_cast<u32>(entries.size()),
                 .nodeCount = std::ranges::max(bases) + alphabet.codeCount + 1,
                 .symbolCount = static_cast<u32>(alphabet.symbols.size()),
                 .pairGrid = pairGridFor(tree.vertices.size())});
    const std::vector<u32> slotOfVertex = layOut(tree, bases, image);
    std::vector<u32> slots(entries.size());
    for (u32 entry = 0; entry < entries.size(); ++entry) {
        slots[entry] = slotOfVertex[tree.vertexOfKey[entries[entry].firstTerm]];
        image.nodes()[slots[entry]].entry = EntryId{entry};
    }
    std::ranges::transform(alphabet.symbols, image.symbols(), [nodes = image.nodes()](Symbol symbol) {
        return Symbol{nodes[symbol.code()].entry == EntryId::None ? symbol.bits : symbol.bits | EntryAlone};
    });
    price(entries, slots, image.header(), image.nodes());
    const Trie trie = image.header().trieAt(&image.header());
    for (const u32 entry : favoured) {
        u32& cost = image.nodes()[slots[entry]].cost;
        const u32 listed = std::exchange(cost, prohibitiveCost); // The entry is no division of itself.
        cost = std::min(listed, undercut(cheapestCover(trie, m_keys[entries[entry].firstTerm]), trie));
    }
    return {image.finish(), std::move(entryOfTerm)};
}

/// Whether `term` has a better claim than the earlier `other` to give their entry its frequency.
bool TableBuilder::outranks(u32 term, u32 other) const {
    const Term& given = m_terms[term];
    const Term& kept = m_terms[other];
    if (!given.hasFrequency || !kept.hasFrequency)
        return given.hasFrequency;
    if (given.list == kept.list)
        return given.frequency > kept.frequency;
    return pricingOf(other) == Pricing::LastResort && pricingOf(term) != Pricing::LastResort;
}

std::vector<TableBuilder::Entry> TableBuilder::mergeTerms(const KeyTree& tree,
                                                          std::vector<EntryId>& entryOfTerm) const {
    std::vector<Entry> entries;
    entries.reserve(m_keys.size());
    entryOfTerm.assign(m_keys.size(), EntryId::None);
    std::vector entryOfVertex(tree.vertices.size(), EntryId::None);
    for (u32 term = 0; term < m_keys.size(); ++term) {
        if (tree.vertexOfKey[term] == 0)
            continue;
        EntryId& entry = entryOfVertex[tree.vertexOfKey[term]];
        if (entry == EntryId::None) {
            entry = EntryId{static_cast<u32>(entries.size())};
            entries.push_back({term, term});
        }
        entryOfTerm[term] = entry;
        if (u32& priced = entries[indexOf(entry)].pricedTerm; outranks(term, priced))
            priced = term;
    }
    return entries;
}

/// Gives each entry of a favoured list the highest frequency that it has in a later list, if that beats its own.
/// Returns those entries, the shortest first, so that each can be priced after its parts.
std::vector<u32> TableBuilder::favour(std::span<Entry> entries, std::span<const EntryId> entryOfTerm) const {
    std::vector<u32> favoured;
    std::vector<bool> isFavoured(entries.size());
    for (u32 term = 0; term < m_terms.size(); ++term) {
        if (entryOfTerm[term] == EntryId::None || pricingOf(term) == Pricing::LastResort)
            continue;
        const u32 entry = indexOf(entryOfTerm[term]);
        const Term& priced = m_terms[entries[entry].pricedTerm];
        const bool forcesSplit = priced.hasFrequency && priced.frequency == 0 && priced.list <= m_terms[term].list;
        if (pricingOf(term) == Pricing::Favoured && !forcesSplit && !isFavoured[entry]) {
            isFavoured[entry] = true;
            favoured.push_back(entry);
        }
        if (isFavoured[entry] && m_terms[term].frequency > priced.frequency)
            entries[entry].pricedTerm = term;
    }
    std::ranges::stable_sort(favoured, {}, [&](u32 entry) { return m_keys[entries[entry].firstTerm].size(); });
    return favoured;
}

void TableBuilder::price(std::span<const Entry> entries, std::span<const u32> slots, TableHeader& header,
                         Node* nodes) const {
    const auto termOf = [&](u32 entry) { return m_terms[entries[entry].pricedTerm]; };
    double total = 0;
    for (u32 entry = 0; entry < entries.size(); ++entry)
        total += termOf(entry).hasFrequency ? static_cast<double>(termOf(entry).frequency) : 1;
    total = std::max(total, 1.0);
    header.unmatchedCost = costOf(1, total);

    bool anyPriced = false;
    for (u32 entry = 0; entry < entries.size(); ++entry) {
        if (const u64 frequency = termOf(entry).frequency; frequency != 0) {
            nodes[slots[entry]].cost = costOf(static_cast<double>(frequency), total);
            anyPriced = true;
        }
    }

    // An entry without a frequency undercuts its own parts. None is priced until all are known, as they are no parts.
    const Trie trie = header.trieAt(&header);
    std::vector<std::pair<u32, u32>> undercuts;
    for (u32 entry = 0; entry < entries.size(); ++entry) {
        if (termOf(entry).hasFrequency)
            continue;
        const auto codes = m_keys[entries[entry].firstTerm];
        const u32 parts = anyPriced ? cheapestCover(trie, codes) : static_cast<u32>(codes.size()) * trie.unmatchedCost;
        undercuts.emplace_back(slots[entry], undercut(parts, trie));
    }
    for (const auto& [slot, cost] : undercuts)
        nodes[slot].cost = cost;
}

} // namespace hansift
