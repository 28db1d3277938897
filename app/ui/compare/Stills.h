#pragma once

#include "runtime/hosts/StillQueue.h"
#include "runtime/loop/Transport.h"
#include "ui/compare/PictureShelf.h"

#include <QtQml/qqmlregistration.h>

namespace viewfit {

/// The views made of stills share this: which of them covers the live stage, the still queue and the shelf.
/// The animation is held while one is shown or at work, so that all their pictures have one pose.
class Stills : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY modeChanged)
    Q_PROPERTY(viewfit::StillQueue *stillQueue READ stillQueue CONSTANT)

public:
    enum class Mode : quint8 { Single, Compare, Wall, Fit };
    Q_ENUM(Mode)

    explicit Stills(const SceneDocument &document, Transport &transport);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Says whether a search for pops is under way.
    void setSweeping(bool sweeping);
    StillQueue *stillQueue() { return &m_queue; }
    PictureShelf &shelf() { return m_shelf; }
    /// Returns whether outdated() may be about to come.
    bool isPending() const { return m_soon.isActive(); }
    /// Returns a request for the live view, without its overlay.
    StillRequest live() const;

signals:
    void modeChanged();
    /// The mode or live() has changed. It comes once the edit is complete.
    void outdated();
    void failed(const QString &message);

private:
    void hold();

    const SceneDocument &m_document;
    Transport &m_transport;
    StillQueue m_queue;
    PictureShelf m_shelf;
    Mode m_mode = Mode::Single;
    bool m_sweeping = false;
    StillRequest m_announced;
    QTimer m_soon;
};

} // namespace viewfit
