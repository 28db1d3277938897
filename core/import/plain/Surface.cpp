#include "import/plain/Surface.h"

#include <QtMath>

namespace viewfit::foreign {

float roughnessOf(float shininess)
{
    return shininess > 1 ? std::pow(2 / (shininess + 2), 0.25F) : 0.7F;
}

Map mapOf(QVector2D scale, float turnDegrees, QVector2D offset)
{
    const float cosine = std::cos(qDegreesToRadians(turnDegrees));
    const float sine = std::sin(qDegreesToRadians(turnDegrees));
    // Our v is 1 less the file's, both going in and coming out.
    return {
        .transform = {QVector3D(cosine * scale.x(), sine * scale.y(), offset.x() - sine * scale.y()),
                      QVector3D(-sine * scale.x(), cosine * scale.y(), 1 - cosine * scale.y() - offset.y())}};
}

void leaveOutMap(ImportContext &context, const QString &file, const QString &kind)
{
    context.mention(file);
    context.warn(QStringLiteral("%1 is not drawn: Viewfit has no use for a map of its kind, %2")
                     .arg(ImportContext::shownName(file), kind));
}

} // namespace viewfit::foreign
