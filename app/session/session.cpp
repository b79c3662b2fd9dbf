#include "app/session/session.h"

#include "app/session/save_file.h"

#include <QElapsedTimer>

namespace hansift {
namespace {

using namespace std::chrono_literals;

Job plan(const Work& work) {
    Job job = planJob(work.request());
    job.mayUseCpu = true;
    for (TextFile& text : job.texts)
        text.request = work.layoutOf(text.path);
    return job;
}

std::shared_ptr<const Pronouncer> pronouncerFor(const Document& document, const PinyinOptions& options) {
    return std::make_shared<Pronouncer>(document.job().lexicon, document.job().mode, options);
}

} // namespace

Session::Session(const QString& folder) : m_folder(folder), m_ownLists(folder) {
    connect(&m_watcher, &InputWatcher::changed, this, &Session::followChange);
    // Now, so that the first run needn't wait for it. That run reports a failure.
    m_running.start([](const Background::Task&) { builtin(); }, [](const Failure&) {});
}

void Session::setWork(Work work) {
    const Work old = std::exchange(m_work, std::move(work));
    emit workChanged();
    if (m_work.request() != old.request() || m_work.textLayouts != old.textLayouts)
        run();
}

void Session::edit(const std::function<void(Work&)>& change) {
    Work work = m_work;
    change(work);
    setWork(std::move(work));
}

void Session::add(const QStringList& paths, std::optional<Use> use) {
    // Those of an earlier call stay among the arrivals until they are placed.
    for (const QString& path : paths)
        m_arrivals.emplace_back(absolutePath(path), use);
    const auto place = [this](const std::vector<UsedFile>& files) {
        m_arrivals.clear();
        m_work.add(files);
        if (const auto text = std::ranges::find(files, Use(), &UsedFile::use); text != files.end())
            emit textAdded(text->path);
        emit workChanged();
        run();
    };
    m_guessing.start(
        [arrivals = m_arrivals, place](const Background::Task& task) {
            std::vector<UsedFile> files;
            files.reserve(arrivals.size());
            for (const auto& [path, chosen] : arrivals)
                files.push_back({path, chosen ? *chosen : guessUse(path)});
            task.post([=] { place(files); });
        },
        [this](const Failure& failure) {
            m_arrivals.clear();
            emit failed(failure);
        });
}

void Session::addText(const QString& text, std::optional<Use> use) {
    const QDir folder(m_folder + "/pasted");
    QString path;
    for (int number = 1; path.isEmpty() || QFile::exists(path); ++number)
        path = folder.filePath(tr("Pasted %1").arg(number) + ".txt");
    try {
        saveFile(path, text.toUtf8());
        add({path}, use);
    } catch (const Failure& failure) {
        emit failed(failure);
    }
}

OwnLists::Changes Session::changeOwnList(Role role, const OwnLists::Changes& changes) {
    OwnLists::Changes undo = m_ownLists.apply(role, changes);
    m_work.adoptOwnList(m_ownLists.path(role), role);
    emit workChanged();
    run();
    return undo;
}

void Session::run() {
    m_watcher.stop();
    if (m_work.isEmpty()) {
        m_running.abandon();
        m_shelf = std::make_shared<Shelf>();
        m_pronouncer.reset();
        emit shelfChanged();
        setDocument(nullptr);
        setState(State::Idle);
        return;
    }
    m_progress = {};
    m_running.start([this, work = m_work, shelf = m_shelf,
                     pinyin = m_pinyinOptions](const auto& task) { runInBackground(task, work, *shelf, pinyin); },
                    [this](const Failure& failure) {
                        setState(State::Failed);
                        emit failed(failure);
                    });
    setState(State::Loading);
}

void Session::runInBackground(const Background::Task& task, const Work& work, const Shelf& previous,
                              PinyinOptions pinyin) {
    Job job = plan(work);
    if (!job.texts.empty())
        m_engine.prepare(job, work.request().lists, Output::Spans);
    const auto inputsWith = [&](const Shelf& lists) {
        QStringList files = job.inputs();
        for (const ListSource& list : work.request().lists)
            files << lists.filesOf(list);
        return files;
    };
    Stamp beforeReading = stampOf(inputsWith(previous), task.stop());
    const auto shelf = std::make_shared<const Shelf>(work.request(), previous);
    const QStringList inputs = inputsWith(*shelf);
    if (inputs != inputsWith(previous)) // Only reading a list shows what it imports.
        beforeReading = stampOf(inputs, task.stop());
    job.lexicon = shelf->lexicon();
    const bool hasTexts = !work.options.texts.empty();
    const auto document = job.lexicon && hasTexts ? std::make_shared<Document>(std::move(job)) : nullptr;
    const auto pronouncer = document ? pronouncerFor(*document, pinyin) : nullptr;
    task.post([=, this] {
        if (m_state != State::Cancelled)
            m_watcher.watch(inputs, beforeReading);
        m_shelf = shelf;
        m_pronouncer = pronouncer;
        emit shelfChanged();
        setDocument(document);
        if (pinyin != m_pinyinOptions)
            setPinyinOptions(m_pinyinOptions);
        if (m_state == State::Loading)
            setState(document ? State::Matching : (shelf->lexicon() ? State::Idle : State::Failed));
    });
    if (!document)
        return;

    QElapsedTimer sinceLast;
    sinceLast.start();
    const auto onProgress = [&](const Progress& progress) {
        if (sinceLast.elapsed() < 50)
            return;
        sinceLast.restart();
        task.post([=, this] {
            m_progress = progress;
            emit progressed();
        });
    };
    const auto results = std::make_shared<const Results>(m_engine, document, JobControl{task.stop(), onProgress});
    task.post([=, this] {
        m_results = results;
        emit resultsChanged();
        setState(results->report().cancelled ? State::Cancelled : State::Done);
    });
    if (!task.stop().stop_requested())
        task.post([this, hits = countHitsInWords(*results, m_engine, task.stop())] {
            m_hitsInWords = hits;
            emit hitsInWordsChanged();
        });
}

void Session::cancel() {
    if (isBusy()) {
        m_running.stop();
        setState(State::Cancelled);
    }
}

void Session::setPinyinOptions(const PinyinOptions& options) {
    m_pinyinOptions = options;
    if (!m_document)
        return;
    m_pronouncing.start(
        [this, options, document = m_document](const Background::Task& task) {
            task.post([this, pronouncer = pronouncerFor(*document, options)] {
                m_pronouncer = pronouncer;
                emit pronouncerChanged();
            });
        },
        [this](const Failure& failure) { emit failed(failure); });
}

void Session::setState(State state) {
    m_state = state;
    emit stateChanged();
}

void Session::setDocument(std::shared_ptr<const Document> document) {
    m_pronouncing.abandon();
    m_document = std::move(document);
    m_results.reset();
    m_hitsInWords.reset();
    emit hitsInWordsChanged();
    emit documentChanged();
    emit resultsChanged();
}

void Session::followChange() {
    const bool wasQuick = m_results ? m_state == State::Done && m_results->report().times.wall < 2s : !isBusy();
    if (wasQuick)
        run();
    else
        emit outdated();
}

} // namespace hansift
