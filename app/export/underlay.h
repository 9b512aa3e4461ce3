#pragma once

#include <QImage>

#include "core/plan/plan.h"

/// A picture to trace, which a plan keeps as text.
namespace terrain {

/// Reads a picture, upright and no larger than a plan keeps. Throws FileError.
QImage open_picture_to_trace(const QString& path);
/// The picture as `Annotations::underlay` has it.
std::string underlay_of(const QImage& picture);
/// It is null where the plan has none.
QImage underlay_picture(const Plan& plan);

}  // namespace terrain
