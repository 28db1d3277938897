#pragma once

#include "runtime/loop/FrameLoop.h"
#include "ui/frame/FrameReadout.h"
#include "ui/scene/CastControls.h"
#include "ui/shell/RowsModel.h"

namespace viewfit {

/// Holds one line of the outliner. A figure that does not apply is empty.
struct OutlineRow
{
    Q_GADGET
    QML_VALUE_TYPE(outlineRow)
    Q_PROPERTY(bool heading MEMBER heading)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString triangles MEMBER triangles)
    Q_PROPERTY(QString draws MEMBER draws)
    Q_PROPERTY(QString memory MEMBER memory)
    Q_PROPERTY(int member MEMBER member)
    Q_PROPERTY(int shot MEMBER shot)

public:
    bool heading = false;
    QString title;
    QString detail;
    QString triangles;
    QString draws;
    QString memory;
    int member = -1; ///< It indexes the cast.
    int shot = -1;   ///< A camera is that of this shot.

    bool operator==(const OutlineRow &) const = default;
};

/// Lists what the scene is made of, with what each thing cost in the newest frame, dearest first.
class Outliner : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)
    /// The rows follow the frames only while this is set.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY settingsChanged)
    Q_PROPERTY(Order order MEMBER m_order NOTIFY settingsChanged)

public:
    enum class Order : quint8 { Triangles, Draws, Memory };
    Q_ENUM(Order)

    Outliner(const FrameLoop &loop, const FrameReadout &panels);

    RowsModel<OutlineRow> *rows() { return &m_rows; }

signals:
    void settingsChanged();

private:
    void list();

    const FrameLoop &m_loop;
    RowsModel<OutlineRow> m_rows;
    bool m_shown = false;
    Order m_order = Order::Triangles;
};

} // namespace viewfit
