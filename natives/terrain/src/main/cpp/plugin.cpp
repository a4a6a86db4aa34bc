// The MuJoCo plug-in scree.terrain. scree.mujoco.add_terrain compiles it against the user's MuJoCo, and sets the model up.
#include <mujoco/mjplugin.h>

#include "foot.h"

namespace scree::terrain {
namespace {

// A row of the numeric "terrain/soils". The last whose rectangle holds a geom's centre counts, or else the first.
struct Patch {
  Soil soil;
  double left, right, near, far;
};

// The surface is a plane or a heightfield that nothing collides with. Depths are along the world's z.
class Surface {
 public:
  Surface(const mjModel* m, const mjData* d, int geom) {
    const Vector origin = Vector::at(d->geom_xpos + 3 * geom);
    const mjtNum* rows = d->geom_xmat + 9 * geom;
    auto along = [&](int axis, double factor, double atOrigin) {
      Vector slope = factor * Vector{rows[axis], rows[3 + axis], rows[6 + axis]};
      return Linear{slope, atOrigin - dot(slope, origin)};
    };
    below_ = along(2, -1 / rows[8], 0);
    steepness_ = std::hypot(rows[2], rows[5]) / rows[8];
    if (m->geom_type[geom] == mjGEOM_HFIELD) {
      int field = m->geom_dataid[geom];
      Vector size = Vector::at(m->hfield_size + 4 * field);
      heights_ = m->hfield_data + m->hfield_adr[field], rise_ = size.z / rows[8];
      columns_ = m->hfield_ncol[field];
      // Just short of the last point, so that each place has a cell.
      mostX_ = columns_ - 1 - 1e-9, mostY_ = m->hfield_nrow[field] - 1 - 1e-9;
      x_ = along(0, mostX_ / (2 * size.x), mostX_ / 2), y_ = along(1, mostY_ / (2 * size.y), mostY_ / 2);
      // Sand stands at less than 45 degrees, and a field rises by no more than its whole height in one cell.
      steepness_ += std::min(1.0, size.z * std::hypot(length(x_.slope), length(y_.slope)));
    }
  }

  double steepness() const { return steepness_; }

  double depthAt(Vector point) const { return heights_ ? below_(point) + rise_ * shareAt(point) : below_(point); }

 private:
  struct Linear {
    Vector slope;
    double constant = 0;

    double operator()(Vector point) const { return dot(slope, point) + constant; }
  };

  // What is no number becomes 0.
  static double within(double value, double most) { return std::min(std::max(0.0, value), most); }

  // Of the field's whole height. Beyond its edges, it goes on as it ends.
  double shareAt(Vector point) const {
    double x = within(x_(point), mostX_), y = within(y_(point), mostY_);
    int column = int(x), line = int(y);
    const float *near = heights_ + line * columns_ + column, *far = near + columns_;
    double first = near[0] + (x - column) * (double(near[1]) - near[0]), second = far[0] + (x - column) * (double(far[1]) - far[0]);
    return first + (y - line) * (second - first);
  }

  Linear below_, x_, y_;
  double steepness_, rise_ = 0, mostX_ = 0, mostY_ = 0;
  const float* heights_ = nullptr;
  int columns_ = 0;
};

// The bodies that the tuple "terrain/bodies" names, or without it all that can move.
std::vector<Foot> feetOf(const mjModel* m) {
  int tuple = mj_name2id(m, mjOBJ_TUPLE, "terrain/bodies");
  const int* named = tuple < 0 ? nullptr : m->tuple_objid + m->tuple_adr[tuple];
  std::vector<Foot> feet;
  for (int body = 1; body < m->nbody; body++) {
    if (m->body_weldid[body] != 0 && (!named || std::count(named, named + m->tuple_size[tuple], body))) {
      if (Foot foot(m, body); !foot.parts().empty()) feet.push_back(std::move(foot));
    }
  }
  return feet;
}

// By body. One with no sensor counts in that of the parent to which it is welded.
std::vector<int> sensorsOf(const mjModel* m, int instance) {
  std::vector<int> sensors(m->nbody, -1);
  for (int sensor = 0; sensor < m->nsensor; sensor++) {
    if (m->sensor_type[sensor] == mjSENS_PLUGIN && m->sensor_plugin[sensor] == instance) sensors[m->sensor_objid[sensor]] = sensor;
  }
  for (int body = 1; body < m->nbody; body++) {
    if (sensors[body] < 0 && m->body_jntnum[body] == 0) sensors[body] = sensors[m->body_parentid[body]];
  }
  return sensors;
}

// All that lasts from one step to the next is in MuJoCo's plugin_state.
class Ground {
 public:
  Ground(const mjModel* m, int instance)
      : surface_(mj_name2id(m, mjOBJ_GEOM, "terrain/surface")),
        soils_(mj_name2id(m, mjOBJ_NUMERIC, "terrain/soils")),
        feet_(feetOf(m)),
        sensors_(sensorsOf(m, instance)),
        reactions_(m->nbody) {}

  static Ground& of(const mjData* d, int instance) { return *reinterpret_cast<Ground*>(d->plugin_data[instance]); }

  // A geom that was made to collide after the model was compiled has no room for its state.
  bool fits(int room) const {
    for (const Foot& foot : feet_) room -= foot.stateSize();
    return surface_ >= 0 && soils_ >= 0 && room >= 0;
  }

  void push(const mjModel* m, mjData* d, const mjtNum* state) {
    Surface surface(m, d, surface_);
    for (Foot& foot : feet_) {
      Reaction& reaction = reactions_[foot.body()] = foot.press(
          m, d, state, surface.steepness(), [&](Vector point) { return surface.depthAt(point); },
          [&](Vector point) { return soilAt(m, point); });
      if (dot(reaction.force, reaction.force) + dot(reaction.torque, reaction.torque) != 0) {
        mj_applyFT(m, d, &reaction.force.x, &reaction.torque.x, d->xipos + 3 * foot.body(), foot.body(), d->qfrc_passive);
      }
      state += foot.stateSize();
    }
    pushed_ = true;
  }

  void sense(const mjModel* m, mjData* d) const {
    for (int sensor : sensors_) {
      if (sensor >= 0) std::fill_n(d->sensordata + m->sensor_adr[sensor], 4, 0);
    }
    for (const Foot& foot : feet_) {
      if (sensors_[foot.body()] < 0) continue;
      mjtNum* numbers = d->sensordata + m->sensor_adr[sensors_[foot.body()]];
      (Vector::at(numbers) + reactions_[foot.body()].force).copyTo(numbers);
      numbers[3] = std::max(numbers[3], reactions_[foot.body()].sinkage);
    }
  }

  void advance(mjtNum* state) {
    for (size_t index = 0; pushed_ && index < feet_.size(); state += feet_[index++].stateSize()) feet_[index].advance(state);
    pushed_ = false;
  }

  void forget() {
    pushed_ = false;
    std::fill(reactions_.begin(), reactions_.end(), Reaction{});
  }

 private:
  Soil soilAt(const mjModel* m, Vector point) const {
    const Patch* patches = reinterpret_cast<const Patch*>(m->numeric_data + m->numeric_adr[soils_]);
    const Patch* patch = patches + m->numeric_size[soils_] * sizeof(mjtNum) / sizeof(Patch) - 1;
    while (patch > patches && !(point.x >= patch->left && point.x < patch->right && point.y >= patch->near && point.y < patch->far)) {
      patch--;
    }
    return patch->soil;
  }

  int surface_, soils_;
  std::vector<Foot> feet_;
  std::vector<int> sensors_;
  std::vector<Reaction> reactions_;
  bool pushed_ = false;
};

}  // namespace

extern "C" __attribute__((visibility("default"))) void scree_terrain_register() {
  mjpPlugin plugin;
  mjp_defaultPlugin(&plugin);
  plugin.name = "scree.terrain";
  plugin.capabilityflags = mjPLUGIN_PASSIVE | mjPLUGIN_SENSOR;
  plugin.needstage = mjSTAGE_ACC;
  plugin.nstate = [](const mjModel* m, int) { return Foot::mostState(m); };
  plugin.nsensordata = [](const mjModel*, int, int) { return 4; };
  plugin.init = [](const mjModel* m, mjData* d, int instance) {
    Ground ground(m, instance);
    d->plugin_data[instance] =
        ground.fits(m->plugin_statenum[instance]) ? reinterpret_cast<uintptr_t>(new Ground(std::move(ground))) : 0;
    return d->plugin_data[instance] ? 0 : -1;
  };
  plugin.destroy = [](mjData* d, int instance) {
    delete reinterpret_cast<Ground*>(d->plugin_data[instance]);
    d->plugin_data[instance] = 0;
  };
  plugin.copy = [](mjData* to, const mjModel*, const mjData* from, int instance) { Ground::of(to, instance) = Ground::of(from, instance); };
  plugin.reset = [](const mjModel* m, mjtNum* state, void* ground, int instance) {
    std::fill_n(state, m->plugin_statenum[instance], 0);
    if (ground) static_cast<Ground*>(ground)->forget();
  };
  plugin.compute = [](const mjModel* m, mjData* d, int instance, int capability) {
    if (capability == mjPLUGIN_PASSIVE) {
      Ground::of(d, instance).push(m, d, d->plugin_state + m->plugin_stateadr[instance]);
    } else {
      Ground::of(d, instance).sense(m, d);
    }
  };
  plugin.advance = [](const mjModel* m, mjData* d, int instance) {
    Ground::of(d, instance).advance(d->plugin_state + m->plugin_stateadr[instance]);
  };
  mjp_registerPlugin(&plugin);
}

// For the Warp kernel. Writes a row for each facet that has room: its geom, centre, normal and area. Returns their count.
extern "C" __attribute__((visibility("default"))) int scree_terrain_facets(const mjModel* m, double* rows, int room) {
  int count = 0;
  for (const Foot& foot : feetOf(m)) {
    for (const Foot::Part& part : foot.parts()) {
      for (const Facet& facet : part.facets) {
        if (count++ >= room) continue;
        rows[0] = part.geom, rows[7] = facet.area;
        facet.center.copyTo(rows + 1), facet.normal.copyTo(rows + 4);
        rows += 8;
      }
    }
  }
  return count;
}

}  // namespace scree::terrain
