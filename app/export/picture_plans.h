#pragma once

#include <QByteArray>
#include <QImage>
#include <optional>

#include "core/plan/plan.h"

/// An exported PNG or SVG carries its saved plan, in Base64 so that no program that handles the picture alters it.
namespace terrain {

void put_plan_in(QImage& image, const Plan& plan);
void put_plan_in(QByteArray& svg, const Plan& plan);

/// The saved plan in a picture. It lies before the pixels or the drawing, so the start of the file is enough.
std::optional<QByteArray> plan_in(const QByteArray& picture);

}  // namespace terrain
