#pragma once

#include "app/engine/suggested_options.h"
#include "app/viewer/session.h"
#include "ui/notice_bar.h"

namespace hansift {

/// Turns what goes wrong in a session, and what could go better, into notices.
class RunNotices : public QObject {
    Q_OBJECT

public:
    RunNotices(Session& session, NoticeBar& bar);

    /// The button for a remedy, if there is one.
    std::vector<Notice::Action> actionsFor(Remedy remedy);

signals:
    void gpuPageWanted();
    void filesWanted();

private:
    void showListProblems();
    void showResultProblems();
    void addProblems(const JobOutcome& report, std::vector<Notice>& notices);
    void addHints(const SuggestedOptions& hints, std::vector<Notice>& notices);
    Notice::Action editing(const QString& title, std::function<void(Project&)> change);
    Notice::Action runningAgain(const QString& title);

    Session& m_session;
    NoticeBar& m_bar;
};

} // namespace hansift
