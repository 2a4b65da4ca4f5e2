@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(22) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(23) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(24) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(25) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(26) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(27) var<storage, read_write> density_state_: array<vec2u>;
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
		let v7 = signature_[12u].z;
		if (v6 == 0u) {
			state_[v7 + 2u].x = 0u;
		}
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[11u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			if (materials_[v13 + 4u].x == 0u) {
				let v14 = signature_[11u].z;
				let v15 = v14 + v6;
				let v16 = pressure_point_[v15];
				let v17 = bitcast<f32>(v16.x);
				let v18 = bitcast<f32>(v16.y);
				let v19 = bitcast<f32>(v16.z);
				let v20 = bitcast<f32>(v16.w);
				let v21 = bitcast<f32>(signature_[2u].z);
				let v22 = (1f / (v21 * 4.6f));
				let v23 = signature_[1u].x;
				let v24 = v23 * 4u + v6;
				let v25 = neighbor_count_[v24];
				let v26 = select(v25, 0u, (v25 == 4294967295u));
				let v27 = signature_[0u].z;
				let v28 = v27 + v6;
				let v29 = neighbors_[v28 * 4u];
				let v30 = neighbors_[v28 * 4u + 1u];
				let v31 = neighbors_[v28 * 4u + 2u];
				let v32 = neighbors_[v28 * 4u + 3u];
				let v33 = signature_[2u].x;
				let v34 = (v33 > 2097152u);
				var v35 = 0u;
				if v34 {
					let v36 = v27 + u32(i32(((v33 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v37 = v36 * 4u + v6;
					let v38 = neighbors_[v37];
					v35 = v38;
				}
				var v39 = 0f;
				var v40 = 0f;
				var v41 = 0f;
				if (v26 != 0u) {
					let v42 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v43 = v27 * 4u + v6;
					var v44 = v32;
					var v45 = v31;
					var v46 = v30;
					var v47 = v29;
					var v48 = 0u;
					var v49 = 1u;
					var v50 = v35;
					var v51 = 0f;
					var v52 = 0f;
					var v53 = 0f;
					var v54 = f32();
					var v55 = f32();
					var v56 = f32();
					loop {
						let v57 = v44;
						let v58 = v45;
						let v59 = v46;
						let v60 = v47;
						let v61 = v48;
						let v62 = v49;
						let v63 = v50;
						let v64 = v51;
						let v65 = v52;
						let v66 = v53;
						let v67 = (v60 & 2097151u);
						let v68 = (rotate_in(v59, v60, 11u) & 2097151u);
						let v69 = (v59 >> 10u);
						let v70 = (v58 & 2097151u);
						let v71 = (rotate_in(v57, v58, 11u) & 2097151u);
						let v72 = (v57 >> 10u);
						var v73 = v67;
						var v74 = v68;
						var v75 = v69;
						var v76 = v70;
						var v77 = v71;
						var v78 = v72;
						if (v63 != 0u) {
							v73 = (((v63 << 21u) & 31457280u) | v67);
							v74 = (((v63 << 17u) & 31457280u) | v68);
							v75 = (((v63 << 13u) & 31457280u) | v69);
							v76 = (((v63 << 9u) & 31457280u) | v70);
							v77 = (((v63 << 5u) & 31457280u) | v71);
							v78 = (((v63 << 1u) & 31457280u) | v72);
						}
						let v79 = (v61 + 6u);
						let v80 = (v79 < v26);
						let v81 = (!v80);
						var v82 = v57;
						var v83 = v58;
						var v84 = v59;
						var v85 = v60;
						var v86 = v63;
						if v80 {
							let v87 = v28 + (v62 * v33);
							let v88 = neighbors_[v87 * 4u];
							let v89 = neighbors_[v87 * 4u + 1u];
							let v90 = neighbors_[v87 * 4u + 2u];
							let v91 = neighbors_[v87 * 4u + 3u];
							var v92 = 0u;
							if v34 {
								let v93 = v43 + ((v62 + v42) * v33);
								let v94 = neighbors_[v93];
								v92 = v94;
							}
							v82 = v91;
							v83 = v90;
							v84 = v89;
							v85 = v88;
							v86 = v92;
						}
						let v95 = v14 + v73;
						let v96 = pressure_point_[v95];
						let v97 = bitcast<f32>(v96.w);
						let v98 = (bitcast<f32>(v96.x) - v17);
						let v99 = (bitcast<f32>(v96.y) - v18);
						let v100 = (bitcast<f32>(v96.z) - v19);
						let v101 = min(max((1f - (v22 * sqrt((((v98 * v98) + (v99 * v99)) + (v100 * v100))))), 0f), 1f);
						let v102 = (0.5f - v101);
						let v103 = ((v102 * ((v102 * ((v102 * ((v102 * ((v102 * ((v102 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v104 = ((v20 + (v97 * min(max(((v97 * 4f) + 3f), 0f), 1f))) * ((v101 * v101) * v103));
						let v105 = v14 + v74;
						let v106 = pressure_point_[v105];
						let v107 = bitcast<f32>(v106.w);
						let v108 = (bitcast<f32>(v106.x) - v17);
						let v109 = (bitcast<f32>(v106.y) - v18);
						let v110 = (bitcast<f32>(v106.z) - v19);
						let v111 = min(max((1f - (v22 * sqrt((((v108 * v108) + (v109 * v109)) + (v110 * v110))))), 0f), 1f);
						let v112 = (0.5f - v111);
						let v113 = ((v112 * ((v112 * ((v112 * ((v112 * ((v112 * ((v112 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v114 = ((v20 + (v107 * min(max(((v107 * 4f) + 3f), 0f), 1f))) * ((v111 * v111) * v113));
						let v115 = v14 + v75;
						let v116 = pressure_point_[v115];
						let v117 = bitcast<f32>(v116.w);
						let v118 = (bitcast<f32>(v116.x) - v17);
						let v119 = (bitcast<f32>(v116.y) - v18);
						let v120 = (bitcast<f32>(v116.z) - v19);
						let v121 = min(max((1f - (v22 * sqrt((((v118 * v118) + (v119 * v119)) + (v120 * v120))))), 0f), 1f);
						let v122 = (0.5f - v121);
						let v123 = ((v122 * ((v122 * ((v122 * ((v122 * ((v122 * ((v122 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v124 = ((v20 + (v117 * min(max(((v117 * 4f) + 3f), 0f), 1f))) * ((v121 * v121) * v123));
						let v125 = v14 + v76;
						let v126 = pressure_point_[v125];
						let v127 = bitcast<f32>(v126.w);
						let v128 = (bitcast<f32>(v126.x) - v17);
						let v129 = (bitcast<f32>(v126.y) - v18);
						let v130 = (bitcast<f32>(v126.z) - v19);
						let v131 = min(max((1f - (v22 * sqrt((((v128 * v128) + (v129 * v129)) + (v130 * v130))))), 0f), 1f);
						let v132 = (0.5f - v131);
						let v133 = ((v132 * ((v132 * ((v132 * ((v132 * ((v132 * ((v132 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v134 = ((v20 + (v127 * min(max(((v127 * 4f) + 3f), 0f), 1f))) * ((v131 * v131) * v133));
						let v135 = v14 + v77;
						let v136 = pressure_point_[v135];
						let v137 = bitcast<f32>(v136.w);
						let v138 = (bitcast<f32>(v136.x) - v17);
						let v139 = (bitcast<f32>(v136.y) - v18);
						let v140 = (bitcast<f32>(v136.z) - v19);
						let v141 = min(max((1f - (v22 * sqrt((((v138 * v138) + (v139 * v139)) + (v140 * v140))))), 0f), 1f);
						let v142 = (0.5f - v141);
						let v143 = ((v142 * ((v142 * ((v142 * ((v142 * ((v142 * ((v142 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v144 = ((v20 + (v137 * min(max(((v137 * 4f) + 3f), 0f), 1f))) * ((v141 * v141) * v143));
						let v145 = v14 + v78;
						let v146 = pressure_point_[v145];
						let v147 = bitcast<f32>(v146.w);
						let v148 = (bitcast<f32>(v146.x) - v17);
						let v149 = (bitcast<f32>(v146.y) - v18);
						let v150 = (bitcast<f32>(v146.z) - v19);
						let v151 = min(max((1f - (v22 * sqrt((((v148 * v148) + (v149 * v149)) + (v150 * v150))))), 0f), 1f);
						let v152 = (0.5f - v151);
						let v153 = ((v152 * ((v152 * ((v152 * ((v152 * ((v152 * ((v152 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v154 = ((v20 + (v147 * min(max(((v147 * 4f) + 3f), 0f), 1f))) * ((v151 * v151) * v153));
						let v155 = ((((((v64 + (v98 * v104)) + (v108 * v114)) + (v118 * v124)) + (v128 * v134)) + (v138 * v144)) + (v148 * v154));
						let v156 = ((((((v66 + (v99 * v104)) + (v109 * v114)) + (v119 * v124)) + (v129 * v134)) + (v139 * v144)) + (v149 * v154));
						let v157 = ((((((v65 + (v100 * v104)) + (v110 * v114)) + (v120 * v124)) + (v130 * v134)) + (v140 * v144)) + (v150 * v154));
						if v81 {
							v54 = v155;
							v55 = v156;
							v56 = v157;
							break;
						}
						else {
							v44 = v82;
							v45 = v83;
							v46 = v84;
							v47 = v85;
							v48 = v79;
							v49 = (v62 + 1u);
							v50 = v86;
							v51 = v155;
							v52 = v157;
							v53 = v156;
							continue;
						}
					}
					v39 = v54;
					v40 = v56;
					v41 = v55;
				}
				let v158 = select(0.07846711f, 0.05230768f, (signature_[4u].z == 0u));
				let v159 = (v39 * v158);
				let v160 = (v41 * v158);
				let v161 = (v40 * v158);
				let v162 = (v21 * 0.4f);
				let v163 = ((v161 * v161) + ((v159 * v159) + (v160 * v160)));
				var v164 = v159;
				var v165 = v160;
				var v166 = v161;
				if (v163 > (v162 * v162)) {
					let v167 = (v162 * inverseSqrt(v163));
					v164 = (v159 * v167);
					v165 = (v160 * v167);
					v166 = (v161 * v167);
				}
				let v168 = signature_[13u].x;
				let v169 = v168 + v6;
				let v170 = signature_[13u].z;
				let v171 = v170 * 2u + v6;
				point_[v169].x = bitcast<u32>((v17 - v164));
				point_[v169].y = bitcast<u32>((v18 - v165));
				point_[v169].z = bitcast<u32>((v19 - v166));
				density_state_[v171] = vec2u(bitcast<u32>(bitcast<f32>(signature_[14u].x)), 0u);
			}
		}
	}
}
