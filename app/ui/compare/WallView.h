#pragma once

#include "ui/compare/Stills.h"
#include "ui/scene/CameraControls.h"
#include "ui/shell/RowsModel.h"

namespace viewfit {

/// Describes one screen on the wall. All but its name and shape tell of the picture that it shows.
struct WallTile
{
    Q_GADGET
    QML_VALUE_TYPE(wallTile)
    Q_PROPERTY(QString screenId MEMBER screenId)
    Q_PROPERTY(QString shot MEMBER shot)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(double aspect MEMBER aspect)
    Q_PROPERTY(QUrl picture MEMBER picture)
    Q_PROPERTY(QString buffer MEMBER buffer)
    Q_PROPERTY(QString levels MEMBER levels)
    Q_PROPERTY(bool stale MEMBER stale)

public:
    QString screenId;
    QString shot; ///< It is empty for a tile under the live camera.
    QString title;
    double aspect = 1;
    QUrl picture;
    QString buffer;
    QString levels;
    bool stale = true;
    StillRequest shown;

    bool operator==(const WallTile &) const = default;
};

/// Shows the chosen screens side by side under the live camera, each drawn into its own buffer in turn.
class WallView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(QAbstractItemModel *tiles READ tiles CONSTANT)
    Q_PROPERTY(QStringList chosen READ chosen NOTIFY chosenChanged)
    Q_PROPERTY(bool full READ isFull NOTIFY chosenChanged)
    /// Where the scene has several shots, each screen then shows them all.
    Q_PROPERTY(bool everyShot MEMBER m_everyShot NOTIFY chosenChanged)
    Q_PROPERTY(int shotCount MEMBER m_shotCount NOTIFY tilesChanged)
    Q_PROPERTY(int count READ count NOTIFY tilesChanged)

public:
    WallView(Stills &stills, const ScreenLibrary &library, CameraControls &view);

    RowsModel<WallTile> *tiles() { return &m_tiles; }
    /// Returns the ids of the chosen screens that the library still has.
    QStringList chosen() const;
    void setChosen(const std::vector<std::string> &ids);
    int count() const { return m_tiles.rowCount(); }
    bool isFull() const;
    bool isBusy() const { return m_busy; }

    Q_INVOKABLE void choose(const QString &id, bool wanted);
    /// Leaves the wall for that screen, live.
    Q_INVOKABLE void open(const QString &id, const QString &shot = {});

signals:
    void chosenChanged();
    void tilesChanged();

private:
    StillRequest requestFor(const WallTile &tile) const;
    QStringList shotsOnShow() const;
    void refresh();
    void hang(const QString &slot, const StillRequest &stillRequest, const Still &still);

    Stills &m_stills;
    const ScreenLibrary &m_library;
    CameraControls &m_view;
    QStringList m_chosen;
    RowsModel<WallTile> m_tiles;
    qsizetype m_turn = 0;
    bool m_busy = false;
    bool m_everyShot = true;
    int m_shotCount = 0;
};

} // namespace viewfit
