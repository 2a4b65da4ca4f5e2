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
			let v16 = (v15 & 1073741823u);
			var v17 = v12;
			if ((v15 != 4294967295u) & (v16 != 0u)) {
				let v18 = signature_[0u].z;
				let v19 = signature_[2u].x;
				let v20 = (v19 > 2097152u);
				let v21 = (((signature_[1u].z + 5u) / 6u) << 2u);
				let v22 = v18 + v6;
				let v23 = v18 * 4u + v6;
				var v24 = 0u;
				var v25 = 0u;
				var v26 = 0u;
				var v27 = 0u;
				var v28 = 0u;
				var v29 = 0u;
				var v30 = 0u;
				var v31 = v12;
				var v32 = f32();
				loop {
					let v33 = v24;
					let v34 = v25;
					let v35 = v26;
					let v36 = v27;
					let v37 = v28;
					let v38 = v29;
					let v39 = v30;
					let v40 = v31;
					let v41 = (v39 / 6u);
					var v42 = v38;
					var v43 = v37;
					var v44 = v36;
					var v45 = v35;
					var v46 = v34;
					var v47 = v33;
					if ((v41 * 4294967290u) == (0u - v39)) {
						let v48 = v22 + (v41 * v19);
						let v49 = neighbors_[v48 * 4u];
						let v50 = neighbors_[v48 * 4u + 1u];
						let v51 = neighbors_[v48 * 4u + 2u];
						let v52 = neighbors_[v48 * 4u + 3u];
						var v53 = 0u;
						if v20 {
							let v54 = v23 + ((v41 + v21) * v19);
							let v55 = neighbors_[v54];
							v53 = v55;
						}
						let v56 = (v49 & 2097151u);
						let v57 = (rotate_in(v50, v49, 11u) & 2097151u);
						let v58 = (v50 >> 10u);
						let v59 = (v51 & 2097151u);
						let v60 = (rotate_in(v52, v51, 11u) & 2097151u);
						let v61 = (v52 >> 10u);
						var v62 = v61;
						var v63 = v60;
						var v64 = v59;
						var v65 = v58;
						var v66 = v57;
						var v67 = v56;
						if (v53 != 0u) {
							v62 = (((v53 << 1u) & 31457280u) | v61);
							v63 = (((v53 << 5u) & 31457280u) | v60);
							v64 = (((v53 << 9u) & 31457280u) | v59);
							v65 = (((v53 << 13u) & 31457280u) | v58);
							v66 = (((v53 << 17u) & 31457280u) | v57);
							v67 = (((v53 << 21u) & 31457280u) | v56);
						}
						v42 = v62;
						v43 = v63;
						v44 = v64;
						v45 = v65;
						v46 = v66;
						v47 = v67;
					}
					let v68 = v9 * 2u + v47;
					let v69 = density_state_[v68];
					let v70 = select(v40, 0f, (bitcast<f32>(v69.x) == 0f));
					let v71 = (v39 + 1u);
					if (v71 == v16) {
						v32 = v70;
						break;
					}
					else {
						v24 = v46;
						v25 = v45;
						v26 = v44;
						v27 = v43;
						v28 = v42;
						v29 = v6;
						v30 = v71;
						v31 = v70;
						continue;
					}
				}
				v17 = v32;
			}
			let v72 = signature_[3u].z;
			let v73 = v72 * 2u + v6;
			density_state_next_[v73] = vec2u(bitcast<u32>(v17), v11.y);
		}
	}
}
