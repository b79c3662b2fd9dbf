#include "app/session/shelf.h"

#include "app/text/strings.h"

#include <future>
#include <unordered_set>

namespace hansift {
namespace {

QStringList categoriesOf(const List& list) {
    constexpr std::size_t mostCategories = 300;
    std::unordered_set<std::string_view> seen;
    QStringList categories;
    for (std::size_t row = 0; row < list.file.rows.size() && seen.size() < mostCategories; ++row)
        if (const auto category = list.file.rows[row].category; !category.empty() && seen.insert(category).second)
            categories << strings::toQString(category);
    std::ranges::stable_sort(categories, {}, [](const QString& category) { return category.toInt(); });
    return categories;
}

} // namespace

Shelf::Shelf(const Request& request, const Shelf& previous) {
    std::vector<std::future<ShelvedList>> loading;
    for (const ListSource& source : request.effectiveLists())
        loading.push_back(std::async(std::launch::async, &Shelf::shelve, &previous, source));
    std::vector<List> lists;
    for (auto& loaded : loading)
        if (const auto& list = m_lists.emplace_back(loaded.get()).list)
            lists.push_back(*list);

    const auto isSame = [](const ShelvedList& a, const ShelvedList& b) {
        return a.source == b.source && a.stamp == b.stamp && a.list.has_value() == b.list.has_value();
    };
    if (previous.m_lexicon && previous.m_lexicon->rules() == request.rules &&
        std::ranges::equal(m_lists, previous.m_lists, isSame)) {
        m_lexicon = previous.m_lexicon;
    } else if (std::ranges::any_of(lists, [](const List& list) { return list.source.role == Role::Match; })) {
        try {
            m_lexicon = std::make_shared<Lexicon>(std::move(lists), request.rules);
        } catch (const Failure& failure) {
            m_failure = failure;
        }
    }
}

const ShelvedList* Shelf::find(const ListSource& source) const {
    const auto found = std::ranges::find_if(m_lists, [&](const ShelvedList& shelved) {
        return shelved.source.path == source.path && shelved.source.layout == source.layout;
    });
    return found == m_lists.end() ? nullptr : &*found;
}

QStringList Shelf::filesOf(const ListSource& source) const {
    const ShelvedList* shelved = find(source);
    return QStringList{source.path} + (shelved && shelved->list ? shelved->list->file.imports : QStringList());
}

ShelvedList Shelf::shelve(const ListSource& source) const {
    ShelvedList shelved{source, stampOf(filesOf(source))};
    // A list of known words is read by other rules than the rest.
    if (const ShelvedList* old = find(source); old && old->list && old->stamp == shelved.stamp &&
                                               (old->source.role == Role::Known) == (source.role == Role::Known)) {
        shelved.list.emplace(*old->list).source = source;
        shelved.categories = old->categories;
        return shelved;
    }
    try {
        shelved.categories = categoriesOf(shelved.list.emplace(loadList(source)));
        if (const QStringList files = QStringList{source.path} + shelved.list->file.imports; files != filesOf(source))
            shelved.stamp = stampOf(files);
    } catch (const Failure& failure) {
        shelved.failure = failure;
    }
    return shelved;
}

} // namespace hansift
