#pragma once

#include "app/analysis/findings.h"
#include "app/language/pronouncer.h"
#include "app/project/own_lists.h"
#include "app/project/project.h"
#include "app/viewer/block_index.h"
#include "app/viewer/hits_in_words.h"
#include "app/viewer/input_watcher.h"
#include "app/viewer/list_cache.h"

namespace hansift {

/// Keeps the results in step with the project: each change starts a run in the background, which supersedes the last.
/// Only the window's thread may use it. What it hands out through shared pointers may go to any thread.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Loading, Matching, Done, Cancelled, Failed };

    /// `folder` is for what the program stores.
    explicit Session(const QString& folder);

    const Project& project() const { return m_project; }
    void setProject(Project project);
    void edit(const std::function<void(Project&)>& change);
    /// Adds files and folders. Without a `role`, each one's role is guessed.
    void add(const QStringList& paths, std::optional<FileRole> role = std::nullopt);
    /// Saves it in a file, so that it can be opened again, and adds that.
    void addText(const QString& text, std::optional<FileRole> role = std::nullopt);
    /// Saves changes to one of the user's own lists, and matches with it. Returns what undoes them. Throws Failure.
    OwnLists::Changes changeOwnList(Role role, const OwnLists::Changes& changes);

    void run();
    void cancel();
    /// Looks at once whether a file has changed, which is otherwise done now and then.
    void checkInputs() { m_watcher.lookNow(); }

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Loading || m_state == State::Matching; }
    const Progress& progress() const { return m_progress; }
    const ListCache& listCache() const { return *m_listCache; }
    /// Null without a text or a dictionary. It is there from the start of matching, and grows.
    const std::shared_ptr<const BlockIndex>& blockIndex() const { return m_blockIndex; }
    /// Null until matching has finished or been cancelled.
    const std::shared_ptr<const Findings>& results() const { return m_results; }
    /// It comes a little after the results, and only for lists of terms.
    const std::optional<HitsInWords>& hitsInWords() const { return m_hitsInWords; }

    /// For the lexicon and the mode of blockIndex(), and null without one.
    const std::shared_ptr<const Pronouncer>& pronouncer() const { return m_pronouncer; }
    const PinyinOptions& pinyinOptions() const { return m_pinyinOptions; }
    void setPinyinOptions(const PinyinOptions& options);

    const QString& folder() const { return m_folder; }
    const OwnLists& ownLists() const { return m_ownLists; }
    Engine& engine() { return m_engine; }

signals:
    void projectChanged();
    void textAdded(const QString& path);
    void listsChanged();
    void blocksChanged();
    void resultsChanged();
    void hitsInWordsChanged();
    void pronouncerChanged();
    void stateChanged();
    void progressed();
    void failed(const hansift::Failure& failure);
    /// An input has changed, and matching takes too long to start unasked.
    void outdated();

private:
    void runInBackground(const BackgroundRunner::Task& task, const Project& project, const ListCache& previous,
                         PinyinOptions pinyin);
    void matchInBackground(const BackgroundRunner::Task& task, const std::shared_ptr<BlockIndex>& blockIndex);
    void setState(State state);
    void setBlockIndex(std::shared_ptr<const BlockIndex> blockIndex);
    void followChange();

    QString m_folder;
    OwnLists m_ownLists;
    Project m_project;
    State m_state = State::Idle;
    Progress m_progress;
    std::shared_ptr<const ListCache> m_listCache = std::make_shared<ListCache>();
    std::shared_ptr<const BlockIndex> m_blockIndex;
    std::shared_ptr<const Findings> m_results;
    std::optional<HitsInWords> m_hitsInWords;
    PinyinOptions m_pinyinOptions;
    std::shared_ptr<const Pronouncer> m_pronouncer;
    std::vector<std::pair<QString, std::optional<FileRole>>> m_arrivals;
    InputWatcher m_watcher;
    std::shared_ptr<ExtractionCache> m_extractions;
    Engine m_engine{QCoreApplication::applicationDirPath()};
    BackgroundRunner m_guessing;
    BackgroundRunner m_pronouncing;
    BackgroundRunner m_running;
};

} // namespace hansift
