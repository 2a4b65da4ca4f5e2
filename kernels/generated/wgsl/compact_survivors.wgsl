@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> point_: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> point_next_: array<vec4u>;
@group(0) @binding(3) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(33) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> tally_offsets_: array<u32>;
@group(0) @binding(36) var<storage, read_write> destination_: array<u32>;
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
		let v7 = signature_[16u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[17u].z;
			let v10 = v9 * 4u + v6;
			let v11 = tally_offsets_[v10 + 1u];
			let v12 = tally_offsets_[v10];
			var v13 = u32();
			var v14 = false;
			var v15 = true;
			if (v11 != v12) {
				let v16 = signature_[0u].z;
				let v17 = v16 + v6;
				let v18 = point_[v17];
				let v19 = signature_[1u].z;
				let v20 = v19 + v6;
				let v21 = motion_[v20];
				let v22 = signature_[1u].x;
				let v23 = v22 + v12;
				let v24 = signature_[2u].x;
				let v25 = v24 + v12;
				let v26 = signature_[18u].x;
				point_next_[v23] = vec4u(bitcast<u32>(bitcast<f32>(v18.x)), bitcast<u32>(bitcast<f32>(v18.y)), bitcast<u32>(bitcast<f32>(v18.z)), v18.w);
				motion_next_[v25] = vec4u(bitcast<u32>(bitcast<f32>(v21.x)), bitcast<u32>(bitcast<f32>(v21.y)), bitcast<u32>(bitcast<f32>(v21.z)), v21.w);
				v13 = v26;
				v14 = (signature_[18u].y != 0u);
				v15 = false;
			}
			var v27 = v12;
			var v28 = v13;
			var v29 = v14;
			if v15 {
				let v30 = signature_[18u].x;
				v27 = 4294967295u;
				v28 = v30;
				v29 = (signature_[18u].y != 0u);
			}
			if v29 {
				let v31 = v28 * 4u + v6;
				destination_[v31] = v27;
			}
		}
	}
}
