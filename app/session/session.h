#pragma once

#include "app/pinyin/pronouncer.h"
#include "app/session/hits_in_words.h"
#include "app/session/input_watcher.h"
#include "app/session/own_lists.h"
#include "app/session/results.h"
#include "app/session/shelf.h"
#include "app/session/work.h"

namespace hansift {

/// Keeps the results in step with the work: each change starts a run in the background, which supersedes the last.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Loading, Matching, Done, Cancelled, Failed };

    /// `folder` is for what the program stores.
    explicit Session(const QString& folder);

    const Work& work() const { return m_work; }
    void setWork(Work work);
    void edit(const std::function<void(Work&)>& change);
    /// Files and folders. Without a `use`, each one's is guessed.
    void add(const QStringList& paths, std::optional<Use> use = std::nullopt);
    /// Saves it in a file, so that it can be opened again, and adds that.
    void addText(const QString& text, std::optional<Use> use = std::nullopt);
    /// Saves changes to one of the user's own lists, and matches with it. Returns what undoes them. Throws Failure.
    OwnLists::Changes changeOwnList(Role role, const OwnLists::Changes& changes);

    void run();
    void cancel();
    /// Looks at once whether a file has changed, which is otherwise done now and then.
    void checkInputs() { m_watcher.lookNow(); }

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Loading || m_state == State::Matching; }
    const Progress& progress() const { return m_progress; }
    const Shelf& shelf() const { return *m_shelf; }
    /// Null without a text or a dictionary. It is there from the start of matching, and grows.
    const std::shared_ptr<const Document>& document() const { return m_document; }
    /// Null until the document is complete, or cancelled.
    const std::shared_ptr<const Results>& results() const { return m_results; }
    /// It comes a little after the results, and only for lists of terms.
    const std::optional<HitsInWords>& hitsInWords() const { return m_hitsInWords; }

    /// For the document; null without one.
    const std::shared_ptr<const Pronouncer>& pronouncer() const { return m_pronouncer; }
    const PinyinOptions& pinyinOptions() const { return m_pinyinOptions; }
    void setPinyinOptions(const PinyinOptions& options);

    const QString& folder() const { return m_folder; }
    const OwnLists& ownLists() const { return m_ownLists; }
    Engine& engine() { return m_engine; }

signals:
    void workChanged();
    void textAdded(const QString& path);
    void shelfChanged();
    void documentChanged();
    void resultsChanged();
    void hitsInWordsChanged();
    void pronouncerChanged();
    void stateChanged();
    void progressed();
    void failed(const hansift::Failure& failure);
    /// An input has changed, and matching takes too long to start unasked.
    void outdated();

private:
    void runInBackground(const Background::Task& task, const Work& work, const Shelf& previous, PinyinOptions pinyin);
    void setState(State state);
    void setDocument(std::shared_ptr<const Document> document);
    void followChange();

    QString m_folder;
    OwnLists m_ownLists;
    Work m_work;
    State m_state = State::Idle;
    Progress m_progress;
    std::shared_ptr<const Shelf> m_shelf = std::make_shared<Shelf>();
    std::shared_ptr<const Document> m_document;
    std::shared_ptr<const Results> m_results;
    std::optional<HitsInWords> m_hitsInWords;
    PinyinOptions m_pinyinOptions;
    std::shared_ptr<const Pronouncer> m_pronouncer;
    std::vector<std::pair<QString, std::optional<Use>>> m_arrivals;
    InputWatcher m_watcher;
    Engine m_engine;
    Background m_guessing;
    Background m_pronouncing;
    Background m_running;
};

} // namespace hansift
