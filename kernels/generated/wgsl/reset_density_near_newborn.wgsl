@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(6) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(7) var<storage, read_write> density_state_next_: array<vec2u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[3u].x;
			let v10 = v9 * 2u + v6;
			let v11 = density_state_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = signature_[1u].x;
			let v14 = v13 * 4u + v6;
			let v15 = neighbor_count_[v14];
			var v16 = v12;
			if ((v15 + 4294967295u) < 4294967294u) {
				let v17 = signature_[0u].z;
				let v18 = signature_[2u].x;
				let v19 = (v18 > 2097152u);
				let v20 = (((signature_[1u].z + 5u) / 6u) << 2u);
				let v21 = v17 + v6;
				let v22 = v17 * 4u + v6;
				var v23 = 0u;
				var v24 = 0u;
				var v25 = 0u;
				var v26 = 0u;
				var v27 = 0u;
				var v28 = 0u;
				var v29 = 0u;
				var v30 = v12;
				var v31 = f32();
				loop {
					let v32 = v23;
					let v33 = v24;
					let v34 = v25;
					let v35 = v26;
					let v36 = v27;
					let v37 = v28;
					let v38 = v29;
					let v39 = v30;
					let v40 = (v38 / 6u);
					var v41 = v37;
					var v42 = v36;
					var v43 = v35;
					var v44 = v34;
					var v45 = v33;
					var v46 = v32;
					if ((v40 * 4294967290u) == (0u - v38)) {
						let v47 = v21 + (v40 * v18);
						let v48 = neighbors_[v47 * 4u];
						let v49 = neighbors_[v47 * 4u + 1u];
						let v50 = neighbors_[v47 * 4u + 2u];
						let v51 = neighbors_[v47 * 4u + 3u];
						var v52 = 0u;
						if v19 {
							let v53 = v22 + ((v40 + v20) * v18);
							let v54 = neighbors_[v53];
							v52 = v54;
						}
						let v55 = (v48 & 2097151u);
						let v56 = (rotate_in(v49, v48, 11u) & 2097151u);
						let v57 = (v49 >> 10u);
						let v58 = (v50 & 2097151u);
						let v59 = (rotate_in(v51, v50, 11u) & 2097151u);
						let v60 = (v51 >> 10u);
						var v61 = v60;
						var v62 = v59;
						var v63 = v58;
						var v64 = v57;
						var v65 = v56;
						var v66 = v55;
						if (v52 != 0u) {
							v61 = (((v52 << 1u) & 31457280u) | v60);
							v62 = (((v52 << 5u) & 31457280u) | v59);
							v63 = (((v52 << 9u) & 31457280u) | v58);
							v64 = (((v52 << 13u) & 31457280u) | v57);
							v65 = (((v52 << 17u) & 31457280u) | v56);
							v66 = (((v52 << 21u) & 31457280u) | v55);
						}
						v41 = v61;
						v42 = v62;
						v43 = v63;
						v44 = v64;
						v45 = v65;
						v46 = v66;
					}
					let v67 = v9 * 2u + v46;
					let v68 = density_state_[v67];
					let v69 = select(v39, 0f, (bitcast<f32>(v68.x) == 0f));
					let v70 = (v38 + 1u);
					if (v70 == v15) {
						v31 = v69;
						break;
					}
					else {
						v23 = v45;
						v24 = v44;
						v25 = v43;
						v26 = v42;
						v27 = v41;
						v28 = v6;
						v29 = v70;
						v30 = v69;
						continue;
					}
				}
				v16 = v31;
			}
			let v71 = signature_[3u].z;
			let v72 = v71 * 2u + v6;
			density_state_next_[v72] = vec2u(bitcast<u32>(v16), v11.y);
		}
	}
}
