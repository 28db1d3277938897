#pragma once

#include "ui/policy/PolicyEditor.h"
#include "ui/scene/CameraControls.h"

namespace viewfit {

/// Holds a line of the forecast, which is a screen's heading or its plan at one zoom or shot.
struct ForecastRow
{
    Q_GADGET
    QML_VALUE_TYPE(forecastRow)
    Q_PROPERTY(QString screenId MEMBER screenId)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString buffer MEMBER buffer)
    Q_PROPERTY(QStringList cells MEMBER cells)
    Q_PROPERTY(QStringList before MEMBER before)
    Q_PROPERTY(QList<int> moves MEMBER moves)
    Q_PROPERTY(bool isLive MEMBER isLive)

public:
    QString screenId;
    double zoom = 0;
    QString title;       ///< It names the screen, the zoom or the shot.
    QString buffer;      ///< Only a heading has one.
    QStringList cells;   ///< They give density, MSAA, shadow, floor, mesh and tier. A heading has none.
    QStringList before;  ///< These are the same cells under policy B.
    QList<int> moves;    ///< Each is 1 where a cell is finer than under B, and -1 where it is coarser.
    bool isLive = false; ///< It has the screen and the view that the stage shows.

    bool operator==(const ForecastRow &) const = default;
};

/// Shows what `viewfit forecast` prints, for the screen in use, the standard ones and the user's own, held
/// against policy B.
class ForecastTable : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)
    Q_PROPERTY(int moved MEMBER m_moved NOTIFY changed)
    Q_PROPERTY(bool byShot MEMBER m_byShot NOTIFY changed)
    Q_PROPERTY(bool movedOnly MEMBER m_movedOnly NOTIFY filterChanged)

public:
    ForecastTable(const SceneDocument &document, const PolicyEditor &policies, const ScreenLibrary &library,
                  CameraControls &view);

    RowsModel<ForecastRow> *rows() { return &m_rows; }
    /// Takes the stage to a row's screen, and its zoom or shot.
    Q_INVOKABLE void show(int index);

signals:
    void changed();
    void filterChanged();

private:
    View liveView() const;
    void list();

    const SceneDocument &m_document;
    const PolicyEditor &m_policies;
    const ScreenLibrary &m_library;
    CameraControls &m_view;
    RowsModel<ForecastRow> m_rows;
    int m_moved = 0;
    View m_listedFor;
    bool m_byShot = false;
    bool m_movedOnly = false;
};

} // namespace viewfit
