#include "app/viewer/list_cache.h"

#include "app/base/strings.h"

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

ListCache::ListCache(const Request& request, const ListCache& previous, const BuiltinFile& builtin) {
    std::vector<std::future<CachedList>> loading;
    for (const ListSource& source : request.effectiveLists())
        loading.push_back(
            std::async(std::launch::async | std::launch::deferred, &ListCache::load, &previous, source, builtin));
    std::vector<List> lists;
    for (auto& loaded : loading)
        if (const auto& list = m_lists.emplace_back(loaded.get()).list)
            lists.push_back(*list);

    const auto isSame = [](const CachedList& a, const CachedList& b) {
        return a.source == b.source && a.stamp == b.stamp && a.list.has_value() == b.list.has_value();
    };
    if (previous.m_lexicon && previous.m_lexicon->rules() == request.rules &&
        std::ranges::equal(m_lists, previous.m_lists, isSame)) {
        m_lexicon = previous.m_lexicon;
    } else if (std::ranges::any_of(lists, [](const List& list) { return list.source.role == Role::Match; })) {
        try {
            m_lexicon = std::make_shared<Lexicon>(std::move(lists), request.rules, builtin);
        } catch (const Failure& failure) {
            m_failure = failure;
        }
    }
}

const CachedList* ListCache::find(const ListSource& source) const {
    const auto found = std::ranges::find_if(m_lists, [&](const CachedList& cached) {
        return cached.source.path == source.path && cached.source.layout == source.layout;
    });
    return found == m_lists.end() ? nullptr : &*found;
}

QStringList ListCache::filesOf(const ListSource& source) const {
    const CachedList* cached = find(source);
    return QStringList{source.path} + (cached && cached->list ? cached->list->file.imports : QStringList());
}

CachedList ListCache::load(const ListSource& source, const BuiltinFile& builtin) const {
    CachedList cached{source, stampOf(filesOf(source))};
    // A list of known words is read by other rules than the rest.
    if (const CachedList* old = find(source); old && old->list && old->stamp == cached.stamp &&
                                              (old->source.role == Role::Known) == (source.role == Role::Known)) {
        cached.list.emplace(*old->list).source = source;
        cached.categories = old->categories;
        return cached;
    }
    try {
        cached.categories = categoriesOf(cached.list.emplace(loadList(source, builtin)));
        if (const QStringList files = QStringList{source.path} + cached.list->file.imports; files != filesOf(source))
            cached.stamp = stampOf(files);
    } catch (const Failure& failure) {
        cached.failure = failure;
    }
    return cached;
}

} // namespace hansift
