#pragma once

#include "runtime/hosts/StageExtension.h"

#include <QPointer>
#include <QQuickItem>
#include <QSGTextureProvider>

namespace viewfit {

/// Gives a stage what it needs of its window to be shown there, wherever its frames come from.
class StageHost : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("WindowDriver and ReplayDriver are the hosts")
    Q_PROPERTY(viewfit::StageExtension *pass MEMBER m_pass NOTIFY setUpChanged REQUIRED)
    Q_PROPERTY(QQuickItem *stage MEMBER m_stage NOTIFY setUpChanged REQUIRED)
    Q_PROPERTY(QSizeF windowPixels READ windowPixels NOTIFY windowResized)
    Q_PROPERTY(qreal pixelRatio READ pixelRatio NOTIFY windowResized)

public:
    QSizeF windowPixels() const;
    qreal pixelRatio() const;

signals:
    void setUpChanged();
    void windowResized();

protected:
    StageExtension &pass() const { return *m_pass; }
    QQuickItem *stage() const { return m_stage; }
    /// It is called once, when the host has its properties and a window.
    virtual void attached() = 0;

    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void attach();
    void followPicture();

    StageExtension *m_pass = nullptr;
    QQuickItem *m_stage = nullptr;
    QPointer<QSGTextureProvider> m_followed;
    bool m_attached = false;
};

} // namespace viewfit
