#pragma once

#include <QProcess>

namespace viewfit {

struct Renderer;

/// Runs one of Viewfit's commands as a process of its own, and follows its progress.
class ChildCommand : public QObject
{
    Q_OBJECT

public:
    /// `title` starts a sentence, as in "The export".
    ChildCommand(const QString &title, const Renderer &renderer);
    ~ChildCommand() override;
    Q_DISABLE_COPY_MOVE(ChildCommand)

    /// By default it is this program.
    void setProgram(const QString &path) { m_process.setProgram(path); }
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

    /// Returns what the command has said, besides its progress.
    const QStringList &messages() const { return m_messages; }

    /// It draws with the window's renderer.
    void start(const QString &command, const QStringList &options, const QString &operand);
    /// Asks it to tidy up and end.
    void interrupt();
    /// Interrupts it and waits for its end. finished() does not come.
    void stop();

signals:
    void stepped(int done, int total, const QString &what);
    /// `error` is empty if it ran to its end, whatever a check found, or was interrupted.
    void finished(const QString &error, bool interrupted);

private:
    void readProgress();

    QProcess m_process;
    QStringList m_rendererOptions;
    QStringList m_messages;
    bool m_interrupted = false;
};

} // namespace viewfit
