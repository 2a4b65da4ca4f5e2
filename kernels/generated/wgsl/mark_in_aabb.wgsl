@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(2) var<storage, read> point_: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> tally_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[0u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[1u].x;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = ((max((bitcast<f32>(signature_[2u].x) - v12), (v12 - bitcast<f32>(signature_[2u].w))) <= 0f) & (max((bitcast<f32>(signature_[2u].y) - v13), (v13 - bitcast<f32>(signature_[3u].x))) <= 0f));
			let v16 = signature_[1u].z;
			let v17 = v16 * 4u + v6;
			tally_[v17] = u32((v15 & (max((bitcast<f32>(signature_[2u].z) - v14), (v14 - bitcast<f32>(signature_[3u].y))) <= 0f)));
		}
	}
}
