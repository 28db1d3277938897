#pragma once

#include "ui/replay/WhatIfControls.h"

#include <QElapsedTimer>
#include <QTimer>

namespace viewfit {

/// Plays, steps, scrubs and jumps through the open recording, and holds the part to export. Times are in
/// milliseconds from the first frame.
class ReplayPlayer : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(double time READ time NOTIFY moved)
    /// It gives the time and the length as a clock shows them.
    Q_PROPERTY(QString clock READ clock NOTIFY moved)
    Q_PROPERTY(bool playing READ isPlaying WRITE setPlaying NOTIFY changed)
    /// The what-if's frame of the same time takes the place of the recorded one.
    Q_PROPERTY(bool showsWhatIf READ showsWhatIf WRITE setShowsWhatIf NOTIFY changed)
    Q_PROPERTY(double trimFrom READ trimFrom NOTIFY changed)
    Q_PROPERTY(double trimTo READ trimTo NOTIFY changed)
    /// It says which frames are kept, and is empty if all are.
    Q_PROPERTY(QString trimText READ trimText NOTIFY changed)

public:
    /// Points at a frame of a recording.
    struct Position
    {
        std::shared_ptr<const Recording> recording; ///< It is null while none is open.
        std::size_t index = 0;

        bool operator==(const Position &) const = default;
    };

    explicit ReplayPlayer(const WhatIfControls &whatIf);

    const RecordingDocument &document() const { return m_whatIf.document(); }
    /// The position lies in the what-if while that is shown.
    Position position() const;
    /// Returns the trimmed part of the run that position() is in.
    Recording::Range shownTrim() const;

    double time() const { return m_time.count(); }
    QString clock() const;
    bool isPlaying() const { return m_ticks.isActive(); }
    void setPlaying(bool playing);
    bool showsWhatIf() const { return m_showsWhatIf && m_whatIf.isReady(); }
    void setShowsWhatIf(bool shows);
    double trimFrom() const;
    double trimTo() const;
    QString trimText() const;

    // Each of these pauses.
    Q_INVOKABLE void scrub(double time);
    /// Goes to the recorded frame with this index, or the nearest.
    Q_INVOKABLE void seek(int index);
    Q_INVOKABLE void step(int frames);
    /// Goes to the next probe or marker in this direction, or else to that end.
    Q_INVOKABLE void jump(int direction);

    Q_INVOKABLE void trimStartHere();
    Q_INVOKABLE void trimEndHere();
    Q_INVOKABLE void clearTrim();

signals:
    void moved();
    void changed();

private:
    const Recording *recording() const { return document().recording().get(); }
    Milliseconds endOf(std::size_t index) const;
    void standAt(const Recording &run, std::ptrdiff_t index);
    void advance();

    const WhatIfControls &m_whatIf;
    Milliseconds m_time{};
    /// It remembers the frame that was stepped to, since several may start at one time.
    std::optional<std::pair<const Recording *, std::size_t>> m_stepped;
    bool m_showsWhatIf = false;
    Recording::Range m_trim;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
};

} // namespace viewfit
