// Every surface on the table: one lamp with soft shadows, and a room to reflect.
//
// No branch may depend on uniforms alone. Mesa 22's software driver would compile the shader again
// for every draw, and never free it.

#import bevy_pbr::{
    forward_io::VertexOutput,
    mesh_view_bindings::{lights, view},
    shadow_sampling::sample_shadow_map_hardware,
}

struct Finish {
    colour: vec4<f32>,
    roughness: f32,
    reflectance: f32,
    metallic: f32,
    // 1 for a surface that takes the light, 0 for one that shows its colour as it is.
    lit: f32,
    lamp: vec3<f32>,
    pool: f32,
    sky: vec3<f32>,
    // 0, 1 or 3.
    shadow_rings: u32,
    bounce: vec3<f32>,
    tiling: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> finish: Finish;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var grain: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var grain_sampler: sampler;

// How far a shadow's edge is spread, in the table's units.
const PENUMBRA = 0.04;

// The mean of four samples of the shadow map, around a point.
fn ring_seen(uv: vec2<f32>, tap: vec2<f32>, depth: f32) -> f32 {
    let turned = vec2(-tap.y, tap.x);
    return 0.25 * (sample_shadow_map_hardware(uv + tap, depth, 0)
        + sample_shadow_map_hardware(uv - tap, depth, 0)
        + sample_shadow_map_hardware(uv + turned, depth, 0)
        + sample_shadow_map_hardware(uv - turned, depth, 0));
}

// The share of the lamp that a point sees. There is one cascade, and its projection is parallel.
fn lamp_seen(position: vec3<f32>, normal: vec3<f32>) -> f32 {
    let cascade = &lights.directional_lights[0].cascades[0];
    let lifted = position + normal * (0.55 * PENUMBRA + 1.5 * (*cascade).texel_size);
    let clip = ((*cascade).clip_from_world * vec4(lifted, 1.0)).xyz;
    let rings = select(0u, finish.shadow_rings, all(abs(clip.xy) < vec2(1.0)) && clip.z > 0.0);
    if rings == 0u {
        return 1.0;
    }
    let uv = clip.xy * vec2(0.5, -0.5) + 0.5;
    let across = vec3((*cascade).clip_from_world[0].x, (*cascade).clip_from_world[1].x, (*cascade).clip_from_world[2].x);
    let tap = vec2(0.46, 0.19) * PENUMBRA * length(across);
    var seen = ring_seen(uv, tap, clip.z);
    if rings > 1u {
        let between = vec2(tap.x - tap.y, tap.x + tap.y);
        seen = (seen + ring_seen(uv, 0.3 * between, clip.z) + ring_seen(uv, between, clip.z)) / 3.0;
    }
    return seen;
}

// A round light of a size, in squared radians, reflected with a blur that spreads the same light wider.
fn glow(towards: vec3<f32>, light: vec3<f32>, size: f32, blur: f32) -> f32 {
    let spread = size + blur;
    let off = 2.0 * (1.0 - dot(towards, light)) / spread;
    return size / spread / (1.0 + off * off * off);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    var base = finish.colour * textureSample(grain, grain_sampler, in.uv * finish.tiling);
#ifdef VERTEX_COLORS
    base *= saturate(in.color);
#endif
    let position = in.world_position.xyz;
    let normal = normalize(in.world_normal);
    // A rim that turns within one pixel would sparkle, so its reflections are blurred to match.
    let turn = fwidth(normal);
    if finish.lit * base.a == 0.0 {
        return base;
    }

    let to_lamp = lights.directional_lights[0].direction_to_light;
    let to_eye = normalize(view.world_position - position);
    let lamp = finish.lamp * lamp_seen(position, normal);
    let ambient = mix(finish.bounce, finish.sky, 0.5 + 0.5 * normal.y);
    let diffuse = base.rgb * (1.0 - 0.6 * finish.metallic) * (ambient + lamp * saturate(dot(normal, to_lamp)));

    let alpha = finish.roughness * finish.roughness;
    let blur = 3.0 * alpha * alpha + 3.0 * dot(turn, turn);
    let mirrored = reflect(-to_eye, normal);
    let windows = 3.0 * glow(mirrored, vec3(0.35, 0.4, -0.85), 0.06, blur)
        + 3.0 * glow(mirrored, vec3(0.62, 0.5, 0.6), 0.1, blur);
    let room = 0.35 * ambient + lamp * 14.0 * glow(mirrored, to_lamp, 0.06, blur) + windows;
    let head_on = mix(vec3(0.16 * finish.reflectance * finish.reflectance), 0.6 * base.rgb, finish.metallic);
    let grazing = pow(1.0 - saturate(dot(normal, to_eye)), 5.0) * (1.0 - finish.roughness) * finish.reflectance;

    let far = length(position.xz) / finish.pool;
    return vec4((diffuse + room * (head_on + 0.5 * grazing)) / (1.0 + far * far * far), base.a);
}
