@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(2) var<storage, read> point_: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> ranges_: array<vec4u>;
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
		let v7 = (v6 << 7u);
		let v8 = signature_[0u].z;
		let v9 = state_[v8];
		let v10 = min((v7 + 128u), v9.x);
		var v11 = (-3e+38f);
		var v12 = (-3e+38f);
		var v13 = 3e+38f;
		var v14 = 3e+38f;
		if (v7 < v10) {
			let v15 = signature_[1u].x;
			let v16 = bitcast<f32>(signature_[2u].z);
			let v17 = bitcast<f32>(signature_[2u].w);
			let v18 = bitcast<f32>(signature_[3u].x);
			let v19 = bitcast<f32>(signature_[4u].x);
			let v20 = bitcast<f32>(signature_[4u].y);
			let v21 = bitcast<f32>(signature_[4u].z);
			var v22 = (-3e+38f);
			var v23 = (-3e+38f);
			var v24 = 3e+38f;
			var v25 = 3e+38f;
			var v26 = v7;
			var v27 = f32();
			var v28 = f32();
			var v29 = f32();
			var v30 = f32();
			loop {
				let v31 = v22;
				let v32 = v23;
				let v33 = v24;
				let v34 = v25;
				let v35 = v26;
				let v36 = v15 + v35;
				let v37 = point_[v36];
				let v38 = bitcast<f32>(v37.x);
				let v39 = bitcast<f32>(v37.y);
				let v40 = bitcast<f32>(v37.z);
				let v41 = (((v16 * v38) + (v17 * v39)) + (v18 * v40));
				let v42 = (((v19 * v38) + (v20 * v39)) + (v21 * v40));
				let v43 = min(v34, v41);
				let v44 = min(v33, v42);
				let v45 = max(v31, v41);
				let v46 = max(v32, v42);
				let v47 = (v35 + 1u);
				if (v47 >= v10) {
					v27 = v43;
					v28 = v44;
					v29 = v45;
					v30 = v46;
					break;
				}
				else {
					v22 = v45;
					v23 = v46;
					v24 = v44;
					v25 = v43;
					v26 = v47;
					continue;
				}
			}
			v11 = v29;
			v12 = v30;
			v13 = v28;
			v14 = v27;
		}
		let v48 = signature_[1u].z;
		let v49 = v48 + v6;
		ranges_[v49] = vec4u(bitcast<u32>(v14), bitcast<u32>(v13), bitcast<u32>(v11), bitcast<u32>(v12));
	}
}
