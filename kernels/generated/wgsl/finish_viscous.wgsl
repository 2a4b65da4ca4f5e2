@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(35) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(37) var<storage, read> viscous_start_: array<vec4u>;
@group(0) @binding(38) var<storage, read> viscous_change_: array<vec4u>;
@group(0) @binding(39) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(41) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(43) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(44) var<storage, read> viscous_history_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[20u].x;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = pressure_point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].z;
			let v16 = v15 + v6;
			let v17 = viscous_start_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = bitcast<f32>(v17.w);
			let v22 = signature_[22u].z;
			let v23 = v22 + v6;
			let v24 = motion_[v23];
			let v25 = bitcast<f32>(v24.x);
			let v26 = bitcast<f32>(v24.y);
			let v27 = bitcast<f32>(v24.z);
			let v28 = signature_[10u].x;
			let v29 = v28 + ((v24.w >> 24u) & 15u) * 6u;
			let v30 = signature_[19u].x;
			let v31 = v30 + v6;
			let v32 = viscous_change_[v31];
			let v33 = (v18 + bitcast<f32>(v32.x));
			let v34 = (v19 + bitcast<f32>(v32.y));
			let v35 = (v20 + bitcast<f32>(v32.z));
			motion_[v23].x = bitcast<u32>(v18);
			motion_[v23].y = bitcast<u32>(v19);
			motion_[v23].z = bitcast<u32>(v20);
			var v36 = f32();
			var v37 = f32();
			var v38 = f32();
			var v39 = true;
			if (materials_[v29 + 4u].x != 0u) {
				let v40 = signature_[20u].z;
				let v41 = v40 + v6;
				let v42 = signature_[21u].x;
				let v43 = (signature_[21u].y == 0u);
				var v44 = v43;
				if (!v43) {
					let v45 = point_[v41];
					let v46 = (bitcast<f32>(v45.x) - v12);
					let v47 = (bitcast<f32>(v45.y) - v13);
					let v48 = (bitcast<f32>(v45.z) - v14);
					var v49 = true;
					if (!(((v48 * v48) + ((v47 * v47) + (v46 * v46))) > 0f)) {
						var v50 = false;
						if ((((v25 * v25) + (v26 * v26)) + (v27 * v27)) == 0f) {
							let v51 = v42 * 2u + v6;
							let v52 = nearby_[v51];
							v50 = (bitcast<f32>(v52.y) > (bitcast<f32>(signature_[0u].z) * select(3.2f, 2.5f, (signature_[9u].x == 0u))));
						}
						v49 = v50;
					}
					v44 = v49;
				}
				var v53 = v35;
				var v54 = v34;
				var v55 = v33;
				if v44 {
					let v56 = bitcast<f32>(signature_[1u].x);
					let v57 = (v12 + (v33 * v56));
					let v58 = (v13 + (v34 * v56));
					let v59 = (v14 + (v35 * v56));
					let v60 = bitcast<f32>(signature_[1u].y);
					let v61 = (bitcast<f32>(signature_[0u].z) * 0.5f);
					var v62 = v59;
					var v63 = v58;
					var v64 = v57;
					var v65 = v35;
					var v66 = v34;
					var v67 = v33;
					if (signature_[8u].z != 0u) {
						let v68 = bitcast<f32>(signature_[6u].z);
						let v69 = bitcast<f32>(signature_[6u].w);
						let v70 = bitcast<f32>(signature_[7u].x);
						let v71 = (((v68 * v68) + (v69 * v69)) + (v70 * v70));
						var v72 = f32();
						var v73 = f32();
						var v74 = f32();
						var v75 = f32();
						var v76 = f32();
						var v77 = f32();
						var v78 = f32();
						var v79 = f32();
						var v80 = f32();
						var v81 = true;
						if (!((abs(v60) * v71) < 1e-20f)) {
							let v82 = sqrt(v71);
							let v83 = (v82 * (-v60));
							let v84 = (1f / v82);
							let v85 = (v68 * v84);
							let v86 = (v69 * v84);
							let v87 = (v70 * v84);
							let v88 = (abs(v83) < 0.03f);
							var v89 = f32();
							var v90 = true;
							if (!v88) {
								v89 = sin(v83);
								v90 = false;
							}
							var v91 = v89;
							if v90 {
								v91 = (v83 * (1f - ((v83 * v83) / 6f)));
							}
							let v92 = select((1f - cos(v83)), (v83 * (v91 * 0.5f)), v88);
							let v93 = bitcast<f32>(signature_[2u].w);
							let v94 = bitcast<f32>(signature_[3u].x);
							let v95 = bitcast<f32>(signature_[3u].y);
							let v96 = ((v86 * v95) - (v87 * v94));
							let v97 = ((v87 * v93) - (v85 * v95));
							let v98 = ((v85 * v94) - (v86 * v93));
							let v99 = bitcast<f32>(signature_[3u].z);
							let v100 = bitcast<f32>(signature_[3u].w);
							let v101 = bitcast<f32>(signature_[4u].x);
							let v102 = ((v86 * v101) - (v87 * v100));
							let v103 = ((v87 * v99) - (v85 * v101));
							let v104 = ((v85 * v100) - (v86 * v99));
							let v105 = bitcast<f32>(signature_[4u].y);
							let v106 = bitcast<f32>(signature_[4u].z);
							let v107 = bitcast<f32>(signature_[4u].w);
							let v108 = ((v86 * v107) - (v87 * v106));
							let v109 = ((v87 * v105) - (v85 * v107));
							let v110 = ((v85 * v106) - (v86 * v105));
							v72 = ((v107 + (v91 * v110)) + (v92 * ((v85 * v109) - (v86 * v108))));
							v73 = ((v106 + (v91 * v109)) + (v92 * ((v87 * v108) - (v85 * v110))));
							v74 = ((v105 + (v91 * v108)) + (v92 * ((v86 * v110) - (v87 * v109))));
							v75 = ((v101 + (v91 * v104)) + (v92 * ((v85 * v103) - (v86 * v102))));
							v76 = ((v100 + (v91 * v103)) + (v92 * ((v87 * v102) - (v85 * v104))));
							v77 = ((v99 + (v91 * v102)) + (v92 * ((v86 * v104) - (v87 * v103))));
							v78 = ((v93 + (v91 * v96)) + (v92 * ((v86 * v98) - (v87 * v97))));
							v79 = ((v94 + (v91 * v97)) + (v92 * ((v87 * v96) - (v85 * v98))));
							v80 = ((v95 + (v91 * v98)) + (v92 * ((v85 * v97) - (v86 * v96))));
							v81 = false;
						}
						var v111 = v80;
						var v112 = v79;
						var v113 = v78;
						var v114 = v77;
						var v115 = v76;
						var v116 = v75;
						var v117 = v74;
						var v118 = v73;
						var v119 = v72;
						if v81 {
							v111 = bitcast<f32>(signature_[3u].y);
							v112 = bitcast<f32>(signature_[3u].x);
							v113 = bitcast<f32>(signature_[2u].w);
							v114 = bitcast<f32>(signature_[3u].z);
							v115 = bitcast<f32>(signature_[3u].w);
							v116 = bitcast<f32>(signature_[4u].x);
							v117 = bitcast<f32>(signature_[4u].y);
							v118 = bitcast<f32>(signature_[4u].z);
							v119 = bitcast<f32>(signature_[4u].w);
						}
						let v120 = bitcast<f32>(signature_[5u].w);
						let v121 = bitcast<f32>(signature_[6u].x);
						let v122 = bitcast<f32>(signature_[6u].y);
						let v123 = (bitcast<f32>(signature_[5u].x) - (v60 * v120));
						let v124 = (bitcast<f32>(signature_[5u].y) - (v60 * v121));
						let v125 = (bitcast<f32>(signature_[5u].z) - (v60 * v122));
						let v126 = (v57 - v123);
						let v127 = (v58 - v124);
						let v128 = (v59 - v125);
						let v129 = (((v113 * v126) + (v112 * v127)) + (v111 * v128));
						let v130 = (((v114 * v126) + (v115 * v127)) + (v116 * v128));
						let v131 = (((v117 * v126) + (v118 * v127)) + (v119 * v128));
						let v132 = max((bitcast<f32>(signature_[7u].y) - v61), 0f);
						let v133 = max((bitcast<f32>(signature_[7u].z) - v61), 0f);
						let v134 = max((bitcast<f32>(signature_[7u].w) - v61), 0f);
						var v135 = v59;
						var v136 = v58;
						var v137 = v57;
						var v138 = v35;
						var v139 = v34;
						var v140 = v33;
						if ((!(abs(v131) <= v134)) | ((!(abs(v129) <= v132)) | (!(abs(v130) <= v133)))) {
							let v141 = min(max(v129, (-v132)), v132);
							let v142 = min(max(v130, (-v133)), v133);
							let v143 = min(max(v131, (-v134)), v134);
							let v144 = ((v117 * v143) + ((v113 * v141) + (v114 * v142)));
							let v145 = ((v118 * v143) + ((v112 * v141) + (v115 * v142)));
							let v146 = ((v119 * v143) + ((v111 * v141) + (v116 * v142)));
							let v147 = (v120 + ((v69 * v146) - (v70 * v145)));
							let v148 = (v121 + ((v70 * v144) - (v68 * v146)));
							let v149 = (v122 + ((v68 * v145) - (v69 * v144)));
							let v150 = (v33 - v147);
							let v151 = (v34 - v148);
							let v152 = (v35 - v149);
							let v153 = (select((-0f), 1f, (v141 == v129)) * ((v111 * v152) + ((v113 * v150) + (v112 * v151))));
							let v154 = (select((-0f), 1f, (v142 == v130)) * ((v116 * v152) + ((v114 * v150) + (v115 * v151))));
							let v155 = (select((-0f), 1f, (v143 == v131)) * ((v119 * v152) + ((v117 * v150) + (v118 * v151))));
							v135 = (v125 + v146);
							v136 = (v124 + v145);
							v137 = (v123 + v144);
							v138 = (v149 + ((v119 * v155) + ((v111 * v153) + (v116 * v154))));
							v139 = (v148 + ((v118 * v155) + ((v112 * v153) + (v115 * v154))));
							v140 = (v147 + ((v117 * v155) + ((v113 * v153) + (v114 * v154))));
						}
						v62 = v135;
						v63 = v136;
						v64 = v137;
						v65 = v138;
						v66 = v139;
						v67 = v140;
					}
					point_[v41].x = bitcast<u32>(v64);
					point_[v41].y = bitcast<u32>(v63);
					point_[v41].z = bitcast<u32>(v62);
					v53 = v65;
					v54 = v66;
					v55 = v67;
				}
				v36 = v53;
				v37 = v54;
				v38 = v55;
				v39 = false;
			}
			var v156 = v36;
			var v157 = v37;
			var v158 = v38;
			if v39 {
				if (signature_[16u].x != 0u) {
					let v159 = signature_[22u].x;
					var v160 = 0f;
					var v161 = 0f;
					var v162 = 0f;
					if (signature_[22u].y != 0u) {
						let v163 = v159 + (((signature_[17u].x >> 1u) + 1u) * v6);
						let v164 = viscous_history_[v163];
						v160 = bitcast<f32>(v164.z);
						v161 = bitcast<f32>(v164.y);
						v162 = bitcast<f32>(v164.x);
					}
					let v165 = bitcast<f32>(signature_[0u].z);
					let v166 = (v165 * 3.2f);
					var v167 = 0u;
					if (signature_[8u].z != 0u) {
						let v168 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v169 = bitcast<f32>(signature_[6u].z);
						let v170 = bitcast<f32>(signature_[6u].w);
						let v171 = bitcast<f32>(signature_[7u].x);
						let v172 = (((v169 * v169) + (v170 * v170)) + (v171 * v171));
						var v173 = f32();
						var v174 = f32();
						var v175 = f32();
						var v176 = f32();
						var v177 = f32();
						var v178 = f32();
						var v179 = f32();
						var v180 = f32();
						var v181 = f32();
						var v182 = true;
						if (!((abs(v168) * v172) < 1e-20f)) {
							let v183 = sqrt(v172);
							let v184 = (v183 * (-v168));
							let v185 = (1f / v183);
							let v186 = (v169 * v185);
							let v187 = (v170 * v185);
							let v188 = (v171 * v185);
							let v189 = (abs(v184) < 0.03f);
							var v190 = f32();
							var v191 = true;
							if (!v189) {
								v190 = sin(v184);
								v191 = false;
							}
							var v192 = v190;
							if v191 {
								v192 = (v184 * (1f - ((v184 * v184) / 6f)));
							}
							let v193 = select((1f - cos(v184)), (v184 * (v192 * 0.5f)), v189);
							let v194 = bitcast<f32>(signature_[2u].w);
							let v195 = bitcast<f32>(signature_[3u].x);
							let v196 = bitcast<f32>(signature_[3u].y);
							let v197 = ((v187 * v196) - (v188 * v195));
							let v198 = ((v188 * v194) - (v186 * v196));
							let v199 = ((v186 * v195) - (v187 * v194));
							let v200 = bitcast<f32>(signature_[3u].z);
							let v201 = bitcast<f32>(signature_[3u].w);
							let v202 = bitcast<f32>(signature_[4u].x);
							let v203 = ((v187 * v202) - (v188 * v201));
							let v204 = ((v188 * v200) - (v186 * v202));
							let v205 = ((v186 * v201) - (v187 * v200));
							let v206 = bitcast<f32>(signature_[4u].y);
							let v207 = bitcast<f32>(signature_[4u].z);
							let v208 = bitcast<f32>(signature_[4u].w);
							let v209 = ((v187 * v208) - (v188 * v207));
							let v210 = ((v188 * v206) - (v186 * v208));
							let v211 = ((v186 * v207) - (v187 * v206));
							v173 = ((v208 + (v192 * v211)) + (v193 * ((v186 * v210) - (v187 * v209))));
							v174 = ((v207 + (v192 * v210)) + (v193 * ((v188 * v209) - (v186 * v211))));
							v175 = ((v206 + (v192 * v209)) + (v193 * ((v187 * v211) - (v188 * v210))));
							v176 = ((v202 + (v192 * v205)) + (v193 * ((v186 * v204) - (v187 * v203))));
							v177 = ((v201 + (v192 * v204)) + (v193 * ((v188 * v203) - (v186 * v205))));
							v178 = ((v200 + (v192 * v203)) + (v193 * ((v187 * v205) - (v188 * v204))));
							v179 = ((v194 + (v192 * v197)) + (v193 * ((v187 * v199) - (v188 * v198))));
							v180 = ((v195 + (v192 * v198)) + (v193 * ((v188 * v197) - (v186 * v199))));
							v181 = ((v196 + (v192 * v199)) + (v193 * ((v186 * v198) - (v187 * v197))));
							v182 = false;
						}
						var v212 = v181;
						var v213 = v180;
						var v214 = v179;
						var v215 = v178;
						var v216 = v177;
						var v217 = v176;
						var v218 = v175;
						var v219 = v174;
						var v220 = v173;
						if v182 {
							v212 = bitcast<f32>(signature_[3u].y);
							v213 = bitcast<f32>(signature_[3u].x);
							v214 = bitcast<f32>(signature_[2u].w);
							v215 = bitcast<f32>(signature_[3u].z);
							v216 = bitcast<f32>(signature_[3u].w);
							v217 = bitcast<f32>(signature_[4u].x);
							v218 = bitcast<f32>(signature_[4u].y);
							v219 = bitcast<f32>(signature_[4u].z);
							v220 = bitcast<f32>(signature_[4u].w);
						}
						let v221 = (v12 - (bitcast<f32>(signature_[5u].x) - (v168 * bitcast<f32>(signature_[5u].w))));
						let v222 = (v13 - (bitcast<f32>(signature_[5u].y) - (v168 * bitcast<f32>(signature_[6u].x))));
						let v223 = (v14 - (bitcast<f32>(signature_[5u].z) - (v168 * bitcast<f32>(signature_[6u].y))));
						let v224 = (((v214 * v221) + (v213 * v222)) + (v212 * v223));
						let v225 = (((v215 * v221) + (v216 * v222)) + (v217 * v223));
						let v226 = (((v218 * v221) + (v219 * v222)) + (v220 * v223));
						let v227 = (bitcast<f32>(signature_[7u].y) - v166);
						let v228 = (bitcast<f32>(signature_[7u].z) - v166);
						let v229 = (bitcast<f32>(signature_[7u].w) - v166);
						var v230 = 0u;
						if (max(max((abs(v224) - v227), (abs(v225) - v228)), (abs(v226) - v229)) > 0f) {
							let v231 = ((((select(0u, 2u, (v225 > v228)) | u32((v225 < (-v228)))) << 2u) | (select(0u, 2u, (v224 > v227)) | u32((v224 < (-v227))))) | ((select(0u, 2u, (v226 > v229)) | u32((v226 < (-v229)))) << 4u));
							v230 = v231;
						}
						v167 = v230;
					}
					let v232 = signature_[21u].x;
					var v233 = 0u;
					var v234 = 0u;
					var v235 = 0u;
					if (signature_[21u].y != 0u) {
						let v236 = signature_[19u].z;
						let v237 = v236 + v6 * 2u;
						let v238 = v232 * 2u + v6;
						let v239 = nearby_[v238];
						v233 = (vec2u(v239.x, v239.y).x & 15u);
						v234 = signature_[16u].z;
						v235 = v237;
					}
					if ((v233 | v167) != 0u) {
						var v240 = 0u;
						if (v167 != 0u) {
							let v241 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v242 = bitcast<f32>(signature_[6u].z);
							let v243 = bitcast<f32>(signature_[6u].w);
							let v244 = bitcast<f32>(signature_[7u].x);
							let v245 = (((v242 * v242) + (v243 * v243)) + (v244 * v244));
							var v246 = f32();
							var v247 = f32();
							var v248 = f32();
							var v249 = f32();
							var v250 = f32();
							var v251 = f32();
							var v252 = f32();
							var v253 = f32();
							var v254 = f32();
							var v255 = true;
							if (!((abs(v241) * v245) < 1e-20f)) {
								let v256 = sqrt(v245);
								let v257 = (v256 * (-v241));
								let v258 = (1f / v256);
								let v259 = (v242 * v258);
								let v260 = (v243 * v258);
								let v261 = (v244 * v258);
								let v262 = (abs(v257) < 0.03f);
								var v263 = f32();
								var v264 = true;
								if (!v262) {
									v263 = sin(v257);
									v264 = false;
								}
								var v265 = v263;
								if v264 {
									v265 = (v257 * (1f - ((v257 * v257) / 6f)));
								}
								let v266 = select((1f - cos(v257)), (v257 * (v265 * 0.5f)), v262);
								let v267 = bitcast<f32>(signature_[2u].w);
								let v268 = bitcast<f32>(signature_[3u].x);
								let v269 = bitcast<f32>(signature_[3u].y);
								let v270 = ((v260 * v269) - (v261 * v268));
								let v271 = ((v261 * v267) - (v259 * v269));
								let v272 = ((v259 * v268) - (v260 * v267));
								let v273 = bitcast<f32>(signature_[3u].z);
								let v274 = bitcast<f32>(signature_[3u].w);
								let v275 = bitcast<f32>(signature_[4u].x);
								let v276 = ((v260 * v275) - (v261 * v274));
								let v277 = ((v261 * v273) - (v259 * v275));
								let v278 = ((v259 * v274) - (v260 * v273));
								let v279 = bitcast<f32>(signature_[4u].y);
								let v280 = bitcast<f32>(signature_[4u].z);
								let v281 = bitcast<f32>(signature_[4u].w);
								let v282 = ((v260 * v281) - (v261 * v280));
								let v283 = ((v261 * v279) - (v259 * v281));
								let v284 = ((v259 * v280) - (v260 * v279));
								v246 = ((v281 + (v265 * v284)) + (v266 * ((v259 * v283) - (v260 * v282))));
								v247 = ((v280 + (v265 * v283)) + (v266 * ((v261 * v282) - (v259 * v284))));
								v248 = ((v279 + (v265 * v282)) + (v266 * ((v260 * v284) - (v261 * v283))));
								v249 = ((v275 + (v265 * v278)) + (v266 * ((v259 * v277) - (v260 * v276))));
								v250 = ((v274 + (v265 * v277)) + (v266 * ((v261 * v276) - (v259 * v278))));
								v251 = ((v273 + (v265 * v276)) + (v266 * ((v260 * v278) - (v261 * v277))));
								v252 = ((v267 + (v265 * v270)) + (v266 * ((v260 * v272) - (v261 * v271))));
								v253 = ((v268 + (v265 * v271)) + (v266 * ((v261 * v270) - (v259 * v272))));
								v254 = ((v269 + (v265 * v272)) + (v266 * ((v259 * v271) - (v260 * v270))));
								v255 = false;
							}
							var v285 = v254;
							var v286 = v253;
							var v287 = v252;
							var v288 = v251;
							var v289 = v250;
							var v290 = v249;
							var v291 = v248;
							var v292 = v247;
							var v293 = v246;
							if v255 {
								v285 = bitcast<f32>(signature_[3u].y);
								v286 = bitcast<f32>(signature_[3u].x);
								v287 = bitcast<f32>(signature_[2u].w);
								v288 = bitcast<f32>(signature_[3u].z);
								v289 = bitcast<f32>(signature_[3u].w);
								v290 = bitcast<f32>(signature_[4u].x);
								v291 = bitcast<f32>(signature_[4u].y);
								v292 = bitcast<f32>(signature_[4u].z);
								v293 = bitcast<f32>(signature_[4u].w);
							}
							let v294 = (v12 - (bitcast<f32>(signature_[5u].x) - (v241 * bitcast<f32>(signature_[5u].w))));
							let v295 = (v13 - (bitcast<f32>(signature_[5u].y) - (v241 * bitcast<f32>(signature_[6u].x))));
							let v296 = (v14 - (bitcast<f32>(signature_[5u].z) - (v241 * bitcast<f32>(signature_[6u].y))));
							let v297 = (((v287 * v294) + (v286 * v295)) + (v285 * v296));
							let v298 = (((v288 * v294) + (v289 * v295)) + (v290 * v296));
							let v299 = (((v291 * v294) + (v292 * v295)) + (v293 * v296));
							let v300 = bitcast<f32>(signature_[7u].y);
							let v301 = bitcast<f32>(signature_[7u].z);
							let v302 = bitcast<f32>(signature_[7u].w);
							var v303 = v167;
							var v304 = 0u;
							var v305 = u32();
							loop {
								let v306 = v303;
								let v307 = v304;
								let v308 = countTrailingZeros(v306);
								let v309 = select(0f, 1f, (v308 < 2u));
								let v310 = select(0f, 1f, ((v308 & 30u) == 2u));
								let v311 = select(0f, 1f, (v308 > 3u));
								let v312 = ((v308 & 1u) == 0u);
								let v313 = select((-v311), v311, v312);
								let v314 = select((-v310), v310, v312);
								let v315 = select((-v309), v309, v312);
								let v316 = (((v302 * v311) + ((v300 * v309) + (v301 * v310))) + ((v299 * v313) + ((v297 * v315) + (v298 * v314))));
								let v317 = ((v291 * v313) + ((v287 * v315) + (v288 * v314)));
								let v318 = ((v292 * v313) + ((v286 * v315) + (v289 * v314)));
								let v319 = ((v293 * v313) + ((v285 * v315) + (v290 * v314)));
								var v320 = 0u;
								if (v307 != 0u) {
									var v321 = v307;
									var v322 = u32();
									loop {
										let v323 = v321;
										let v324 = (v323 + 4294967295u);
										let v325 = v324 * 2u;
										let v326 = stack[v325 * 4u + 4u];
										var v327 = v323;
										var v328 = true;
										if (bitcast<f32>(v326) > v316) {
											if (v323 < 5u) {
												let v329 = v323 * 2u;
												let v330 = stack[v325 * 4u + 1u];
												let v331 = stack[v325 * 4u + 2u];
												let v332 = stack[v325 * 4u + 3u];
												let v333 = stack[v325 * 4u + 4u];
												let v334 = stack[v325 * 4u + 5u];
												let v335 = stack[v325 * 4u + 6u];
												let v336 = stack[v325 * 4u + 7u];
												let v337 = stack[v325 * 4u + 8u];
												stack[v329 * 4u + 1u] = v330;
												stack[v329 * 4u + 2u] = v331;
												stack[v329 * 4u + 3u] = v332;
												stack[v329 * 4u + 4u] = v333;
												stack[v329 * 4u + 5u] = v334;
												stack[v329 * 4u + 6u] = v335;
												stack[v329 * 4u + 7u] = v336;
												stack[v329 * 4u + 8u] = v337;
											}
											v327 = 0u;
											v328 = (v324 == 0u);
										}
										if v328 {
											v322 = v327;
											break;
										}
										else {
											v321 = v324;
											continue;
										}
									}
									v320 = v322;
								}
								if (v320 < 5u) {
									let v338 = v320 * 2u;
									stack[v338 * 4u + 1u] = bitcast<u32>(v317);
									stack[v338 * 4u + 2u] = bitcast<u32>(v318);
									stack[v338 * 4u + 3u] = bitcast<u32>(v319);
									stack[v338 * 4u + 4u] = bitcast<u32>(v316);
									stack[v338 * 4u + 5u] = 1065353216u;
									stack[v338 * 4u + 6u] = 4294967295u;
									stack[v338 * 4u + 7u] = 0u;
									stack[v338 * 4u + 8u] = 2137108966u;
								}
								let v339 = (min(v307, 4u) + 1u);
								let v340 = ((v306 + 4294967295u) & v306);
								if (v340 == 0u) {
									v305 = v339;
									break;
								}
								else {
									v303 = v340;
									v304 = v339;
									continue;
								}
							}
							v240 = v305;
						}
						var v341 = v240;
						if (v233 != 0u) {
							let v342 = (v233 != 1u);
							let v343 = signature_[13u].x;
							var v344 = 0u;
							var v345 = v240;
							var v346 = u32();
							loop {
								let v347 = v344;
								let v348 = v345;
								let v349 = v235 + (v347 * v234) * 2u;
								let v350 = contacts_[v349];
								let v351 = bitcast<f32>(v350.x);
								let v352 = bitcast<f32>(v350.y);
								let v353 = bitcast<f32>(v350.z);
								let v354 = bitcast<f32>(v350.w);
								let v355 = contacts_[v349 + 1u];
								let v356 = bitcast<f32>(v355.x);
								let v357 = bitcast<f32>(v355.y);
								let v358 = bitcast<f32>(v355.z);
								let v359 = (v355.w & 4095u);
								var v360 = 0f;
								if v342 {
									let v361 = v343 + v359 * 27u;
									let v362 = colliders_[v361 + 26u];
									v360 = ((bitcast<f32>(v362.y) + bitcast<f32>(v362.z)) + bitcast<f32>(v362.w));
								}
								let v363 = (v355.w >> 12u);
								let v364 = (((v356 * v356) + (v357 * v357)) + (v358 * v358));
								let v365 = (v364 > 0f);
								let v366 = (((v351 * v356) + (v352 * v357)) + (v353 * v358));
								let v367 = ((v366 < 0f) & ((v366 * v366) > (v364 * 0.85f)));
								let v368 = select(3e+38f, v360, (v360 > 0f));
								var v369 = 0u;
								if (v348 != 0u) {
									var v370 = v348;
									var v371 = u32();
									loop {
										let v372 = v370;
										let v373 = (v372 + 4294967295u);
										let v374 = v373 * 2u;
										let v375 = stack[v374 * 4u + 4u];
										var v376 = v372;
										var v377 = true;
										if (bitcast<f32>(v375) > v354) {
											if (v372 < 5u) {
												let v378 = v372 * 2u;
												let v379 = stack[v374 * 4u + 1u];
												let v380 = stack[v374 * 4u + 2u];
												let v381 = stack[v374 * 4u + 3u];
												let v382 = stack[v374 * 4u + 4u];
												let v383 = stack[v374 * 4u + 5u];
												let v384 = stack[v374 * 4u + 6u];
												let v385 = stack[v374 * 4u + 7u];
												let v386 = stack[v374 * 4u + 8u];
												stack[v378 * 4u + 1u] = v379;
												stack[v378 * 4u + 2u] = v380;
												stack[v378 * 4u + 3u] = v381;
												stack[v378 * 4u + 4u] = v382;
												stack[v378 * 4u + 5u] = v383;
												stack[v378 * 4u + 6u] = v384;
												stack[v378 * 4u + 7u] = v385;
												stack[v378 * 4u + 8u] = v386;
											}
											v376 = 0u;
											v377 = (v373 == 0u);
										}
										if v377 {
											v371 = v376;
											break;
										}
										else {
											v370 = v373;
											continue;
										}
									}
									v369 = v371;
								}
								if (v369 < 5u) {
									let v387 = v369 * 2u;
									stack[v387 * 4u + 1u] = bitcast<u32>(v351);
									stack[v387 * 4u + 2u] = bitcast<u32>(v352);
									stack[v387 * 4u + 3u] = bitcast<u32>(v353);
									stack[v387 * 4u + 4u] = bitcast<u32>(v354);
									stack[v387 * 4u + 5u] = 1065353216u;
									stack[v387 * 4u + 6u] = v359;
									stack[v387 * 4u + 7u] = ((select(0u, 1048576u, v365) | v363) | select(0u, 2097152u, v367));
									stack[v387 * 4u + 8u] = bitcast<u32>(v368);
								}
								let v388 = (min(v348, 4u) + 1u);
								let v389 = (v347 + 1u);
								if (v389 == v233) {
									v346 = v388;
									break;
								}
								else {
									v344 = v389;
									v345 = v388;
									continue;
								}
							}
							v341 = v346;
						}
						stack[0u] = v341;
						let v390 = (v341 > 1u);
						if ((v233 != 0u) & v390) {
							var v391 = 0u;
							loop {
								let v392 = v391;
								let v393 = v392 * 2u;
								let v394 = stack[v393 * 4u + 4u];
								stack[v392 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v394));
								let v395 = stack[v393 * 4u + 1u];
								let v396 = stack[v393 * 4u + 2u];
								let v397 = stack[v393 * 4u + 3u];
								stack[v392 * 4u + 42u] = v395;
								stack[v392 * 4u + 43u] = v396;
								stack[v392 * 4u + 44u] = v397;
								let v398 = (v392 + 1u);
								if (v398 == v341) {
									break;
								}
								else {
									v391 = v398;
									continue;
								}
							}
							let v399 = stack[41u];
							let v400 = bitcast<f32>(v399);
							var v401 = 0u;
							loop {
								let v402 = v401;
								let v403 = stack[v402 * 4u + 41u];
								let v404 = stack[v402 * 4u + 42u];
								let v405 = bitcast<f32>(v404);
								let v406 = stack[v402 * 4u + 43u];
								let v407 = bitcast<f32>(v406);
								let v408 = stack[v402 * 4u + 44u];
								let v409 = bitcast<f32>(v408);
								var v410 = v409;
								var v411 = v407;
								var v412 = v405;
								var v413 = bitcast<f32>(v403);
								var v414 = 0u;
								var v415 = f32();
								var v416 = f32();
								var v417 = f32();
								var v418 = f32();
								loop {
									let v419 = v410;
									let v420 = v411;
									let v421 = v412;
									let v422 = v413;
									let v423 = v414;
									let v424 = stack[v423 * 4u + 42u];
									let v425 = bitcast<f32>(v424);
									let v426 = stack[v423 * 4u + 43u];
									let v427 = bitcast<f32>(v426);
									let v428 = stack[v423 * 4u + 44u];
									let v429 = bitcast<f32>(v428);
									let v430 = min(max((((((v405 * v425) + (v407 * v427)) + (v409 * v429)) + (-0.42f)) * 16.666666f), 0f), 1f);
									var v431 = v422;
									var v432 = v421;
									var v433 = v420;
									var v434 = v419;
									if (!((v423 == v402) | (v430 == 0f))) {
										let v435 = stack[v423 * 4u + 41u];
										let v436 = bitcast<f32>(v435);
										let v437 = (max((v400 * (1f - (((v421 * v425) + (v420 * v427)) + (v419 * v429)))), 0f) + 1e-09f);
										let v438 = min(max(((((v422 - v436) * 0.5f) / v437) + 0.5f), 0f), 1f);
										let v439 = (v430 * v438);
										let v440 = (v421 + ((v425 - v421) * v439));
										let v441 = (v420 + ((v427 - v420) * v439));
										let v442 = (v419 + ((v429 - v419) * v439));
										let v443 = inverseSqrt((((v442 * v442) + ((v440 * v440) + (v441 * v441))) + 1e-30f));
										v431 = (v422 + (v439 * ((v436 - v422) - (v437 * (1f - v438)))));
										v432 = (v443 * v440);
										v433 = (v443 * v441);
										v434 = (v443 * v442);
									}
									let v444 = (v423 + 1u);
									if (v444 == v341) {
										v415 = v431;
										v416 = v432;
										v417 = v433;
										v418 = v434;
										break;
									}
									else {
										v410 = v434;
										v411 = v433;
										v412 = v432;
										v413 = v431;
										v414 = v444;
										continue;
									}
								}
								let v445 = v402 * 2u;
								stack[v445 * 4u + 4u] = bitcast<u32>(v415);
								stack[v445 * 4u + 1u] = bitcast<u32>(v416);
								stack[v445 * 4u + 2u] = bitcast<u32>(v417);
								stack[v445 * 4u + 3u] = bitcast<u32>(v418);
								let v446 = (v402 + 1u);
								if (v446 == v341) {
									break;
								}
								else {
									v401 = v446;
									continue;
								}
							}
						}
						if v390 {
							var v447 = 1u;
							loop {
								let v448 = v447;
								let v449 = v448 * 2u;
								let v450 = stack[v449 * 4u + 5u];
								let v451 = stack[v449 * 4u + 1u];
								let v452 = bitcast<f32>(v451);
								let v453 = stack[v449 * 4u + 2u];
								let v454 = bitcast<f32>(v453);
								let v455 = stack[v449 * 4u + 3u];
								let v456 = bitcast<f32>(v455);
								var v457 = bitcast<f32>(v450);
								var v458 = 0u;
								var v459 = f32();
								loop {
									let v460 = v457;
									let v461 = v458;
									let v462 = v461 * 2u;
									let v463 = stack[v462 * 4u + 1u];
									let v464 = stack[v462 * 4u + 2u];
									let v465 = stack[v462 * 4u + 3u];
									let v466 = (v460 * (1f - min(max((((((v452 * bitcast<f32>(v463)) + (v454 * bitcast<f32>(v464))) + (v456 * bitcast<f32>(v465))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v467 = (v461 + 1u);
									if (v467 == v448) {
										v459 = v466;
										break;
									}
									else {
										v457 = v466;
										v458 = v467;
										continue;
									}
								}
								stack[v449 * 4u + 5u] = bitcast<u32>(v459);
								let v468 = (v448 + 1u);
								if (v468 == v341) {
									break;
								}
								else {
									v447 = v468;
									continue;
								}
							}
						}
						if (v341 != 0u) {
							let v469 = (v21 * 0.5f);
							let v470 = bitcast<f32>(signature_[1u].x);
							let v471 = (v165 * 2f);
							let v472 = signature_[13u].x;
							let v473 = (signature_[13u].z == 0u);
							let v474 = (v470 + bitcast<f32>(signature_[1u].y));
							let v475 = bitcast<f32>(signature_[6u].z);
							let v476 = bitcast<f32>(signature_[6u].w);
							let v477 = bitcast<f32>(signature_[7u].x);
							let v478 = bitcast<f32>(signature_[5u].w);
							let v479 = bitcast<f32>(signature_[6u].x);
							let v480 = bitcast<f32>(signature_[6u].y);
							let v481 = (v12 - (bitcast<f32>(signature_[5u].x) - (v474 * v478)));
							let v482 = (v13 - (bitcast<f32>(signature_[5u].y) - (v474 * v479)));
							let v483 = (v14 - (bitcast<f32>(signature_[5u].z) - (v474 * v480)));
							let v484 = (v478 + ((v476 * v483) - (v477 * v482)));
							let v485 = (v479 + ((v477 * v481) - (v475 * v483)));
							let v486 = (v480 + ((v475 * v482) - (v476 * v481)));
							let v487 = signature_[15u].x;
							let v488 = signature_[14u].x;
							var v489 = 0u;
							loop {
								let v490 = v489;
								let v491 = v490 * 2u;
								let v492 = stack[v491 * 4u + 4u];
								let v493 = bitcast<f32>(v492);
								let v494 = stack[v491 * 4u + 5u];
								let v495 = bitcast<f32>(v494);
								let v496 = stack[v491 * 4u + 6u];
								let v497 = stack[v491 * 4u + 7u];
								var v498 = 1f;
								if (bitcast<f32>(materials_[v29].y) < v469) {
									v498 = min(max((1.5f - (((v493 / v165) + (-1f)) * 5f)), 0f), 1f);
								}
								let v499 = bitcast<f32>(materials_[v29 + 1u].x);
								let v500 = (v498 * ((v470 * ((v495 * min(max(((1.25f - ((v493 * 0.5f) / v165)) * 1.3333334f), 0f), 1f)) * (1f / (v165 * (v21 * v499))))) / v471));
								if (v500 > 0f) {
									let v501 = (v496 == 4294967295u);
									let v502 = (!v501);
									var v503 = v501;
									if v502 {
										let v504 = v472 + v496 * 27u;
										let v505 = colliders_[v504 + 24u];
										v503 = (bitcast<f32>(v505.x) < 0f);
									}
									if v503 {
										let v506 = (v499 * v500);
										var v507 = v486;
										var v508 = v485;
										var v509 = v484;
										if (!(v473 | v501)) {
											let v510 = v472 + (v496 & 4095u) * 27u;
											let v511 = colliders_[v510 + 22u];
											let v512 = colliders_[v510 + 23u];
											let v513 = bitcast<f32>(v512.y);
											let v514 = bitcast<f32>(v512.z);
											let v515 = bitcast<f32>(v512.w);
											let v516 = colliders_[v510 + 21u];
											let v517 = (v12 - bitcast<f32>(v516.w));
											let v518 = (v13 - bitcast<f32>(v511.x));
											let v519 = (v14 - bitcast<f32>(v511.y));
											let v520 = (bitcast<f32>(v511.z) + ((v514 * v519) - (v515 * v518)));
											let v521 = (bitcast<f32>(v511.w) + ((v515 * v517) - (v513 * v519)));
											let v522 = (bitcast<f32>(v512.x) + ((v513 * v518) - (v514 * v517)));
											let v523 = colliders_[v510 + 2u];
											var v524 = 0f;
											var v525 = 0f;
											var v526 = 0f;
											if (!(bitcast<f32>(v523.z) == 0f)) {
												let v527 = colliders_[v510 + 19u];
												let v528 = bitcast<f32>(v527.z);
												let v529 = bitcast<f32>(v527.w);
												let v530 = colliders_[v510 + 20u];
												let v531 = bitcast<f32>(v530.x);
												let v532 = (((v517 * v528) + (v518 * v529)) + (v519 * v531));
												let v533 = bitcast<f32>(v530.y);
												let v534 = bitcast<f32>(v530.z);
												let v535 = bitcast<f32>(v530.w);
												let v536 = (((v517 * v533) + (v518 * v534)) + (v519 * v535));
												let v537 = colliders_[v510 + 21u];
												let v538 = bitcast<f32>(v537.x);
												let v539 = bitcast<f32>(v537.y);
												let v540 = bitcast<f32>(v537.z);
												let v541 = (((v517 * v538) + (v518 * v539)) + (v519 * v540));
												let v542 = colliders_[v510 + 2u];
												let v543 = bitcast<f32>(v542.w);
												let v544 = colliders_[v510];
												let v545 = ((((v497 << 12u) | v496) >> 12u) * 3u);
												let v546 = v544.z + v545;
												let v547 = pool_[v546];
												let v548 = bitcast<f32>(v547.x);
												let v549 = bitcast<f32>(v547.y);
												let v550 = bitcast<f32>(v547.z);
												let v551 = pool_[v546 + 1u];
												let v552 = bitcast<f32>(v551.x);
												let v553 = bitcast<f32>(v551.y);
												let v554 = bitcast<f32>(v551.z);
												let v555 = pool_[v546 + 2u];
												let v556 = bitcast<f32>(v555.x);
												let v557 = bitcast<f32>(v555.y);
												let v558 = bitcast<f32>(v555.z);
												var v559 = v548;
												var v560 = v549;
												var v561 = v550;
												var v562 = v552;
												var v563 = v553;
												var v564 = v554;
												var v565 = v556;
												var v566 = v557;
												var v567 = v558;
												if (!(v543 == 0f)) {
													let v568 = colliders_[v510 + 2u];
													let v569 = v568.x + v545;
													let v570 = pool_[v569];
													let v571 = pool_[v569 + 1u];
													let v572 = pool_[v569 + 2u];
													v559 = (v548 - (v543 * bitcast<f32>(v570.x)));
													v560 = (v549 - (v543 * bitcast<f32>(v570.y)));
													v561 = (v550 - (v543 * bitcast<f32>(v570.z)));
													v562 = (v552 - (v543 * bitcast<f32>(v571.x)));
													v563 = (v553 - (v543 * bitcast<f32>(v571.y)));
													v564 = (v554 - (v543 * bitcast<f32>(v571.z)));
													v565 = (v556 - (v543 * bitcast<f32>(v572.x)));
													v566 = (v557 - (v543 * bitcast<f32>(v572.y)));
													v567 = (v558 - (v543 * bitcast<f32>(v572.z)));
												}
												let v573 = colliders_[v510 + 7u];
												let v574 = colliders_[v510 + 8u];
												let v575 = colliders_[v510 + 9u];
												let v576 = (((v532 * bitcast<f32>(v573.y)) + (v536 * bitcast<f32>(v574.x))) + (v541 * bitcast<f32>(v574.w)));
												let v577 = (((v532 * bitcast<f32>(v573.z)) + (v536 * bitcast<f32>(v574.y))) + (v541 * bitcast<f32>(v575.x)));
												let v578 = (((v532 * bitcast<f32>(v573.w)) + (v536 * bitcast<f32>(v574.z))) + (v541 * bitcast<f32>(v575.y)));
												let v579 = (v562 - v559);
												let v580 = (v563 - v560);
												let v581 = (v564 - v561);
												let v582 = (v565 - v559);
												let v583 = (v566 - v560);
												let v584 = (v567 - v561);
												let v585 = ((v580 * v584) - (v581 * v583));
												let v586 = ((v581 * v582) - (v579 * v584));
												let v587 = ((v579 * v583) - (v580 * v582));
												let v588 = (v559 - v576);
												let v589 = (v560 - v577);
												let v590 = (v561 - v578);
												let v591 = (v562 - v576);
												let v592 = (v563 - v577);
												let v593 = (v564 - v578);
												let v594 = (v565 - v576);
												let v595 = (v566 - v577);
												let v596 = (v567 - v578);
												let v597 = max(((v587 * ((v591 * v595) - (v594 * v592))) + ((v585 * ((v592 * v596) - (v595 * v593))) + (v586 * ((v594 * v593) - (v591 * v596))))), 1e-30f);
												let v598 = max(((v587 * ((v594 * v589) - (v588 * v595))) + ((v585 * ((v595 * v590) - (v589 * v596))) + (v586 * ((v588 * v596) - (v594 * v590))))), 1e-30f);
												let v599 = max(((v587 * ((v588 * v592) - (v591 * v589))) + ((v585 * ((v589 * v593) - (v592 * v590))) + (v586 * ((v591 * v590) - (v588 * v593))))), 1e-30f);
												let v600 = (1f / (v599 + (v597 + v598)));
												let v601 = (v597 * v600);
												let v602 = (v598 * v600);
												let v603 = (v599 * v600);
												let v604 = colliders_[v510 + 2u];
												let v605 = v604.x + v545;
												let v606 = pool_[v605];
												let v607 = pool_[v605 + 1u];
												let v608 = pool_[v605 + 2u];
												let v609 = ((bitcast<f32>(v608.x) * v603) + ((bitcast<f32>(v606.x) * v601) + (bitcast<f32>(v607.x) * v602)));
												let v610 = ((bitcast<f32>(v608.y) * v603) + ((bitcast<f32>(v606.y) * v601) + (bitcast<f32>(v607.y) * v602)));
												let v611 = ((bitcast<f32>(v608.z) * v603) + ((bitcast<f32>(v606.z) * v601) + (bitcast<f32>(v607.z) * v602)));
												let v612 = colliders_[v510 + 5u];
												let v613 = colliders_[v510 + 6u];
												let v614 = (((bitcast<f32>(v612.x) * v609) + (bitcast<f32>(v612.w) * v610)) + (v611 * bitcast<f32>(v613.z)));
												let v615 = (((bitcast<f32>(v612.y) * v609) + (bitcast<f32>(v613.x) * v610)) + (v611 * bitcast<f32>(v613.w)));
												let v616 = (((bitcast<f32>(v612.z) * v609) + (bitcast<f32>(v613.y) * v610)) + (v611 * bitcast<f32>(v573.x)));
												v524 = (((v531 * v614) + (v535 * v615)) + (v540 * v616));
												v525 = (((v529 * v614) + (v534 * v615)) + (v539 * v616));
												v526 = (((v528 * v614) + (v533 * v615)) + (v538 * v616));
											}
											v507 = (v522 + v524);
											v508 = (v521 + v525);
											v509 = (v520 + v526);
										}
										let v617 = (v506 * ((v509 - v33) - v162));
										let v618 = (v506 * ((v508 - v34) - v161));
										let v619 = (v506 * ((v507 - v35) - v160));
										if v502 {
											let v620 = v472 + v496 * 27u;
											let v621 = colliders_[v620 + 24u];
											let v622 = bitcast<f32>(v621.z);
											if (!(v622 == 0f)) {
												if (!((((v617 * v617) + (v618 * v618)) + (v619 * v619)) == 0f)) {
													let v623 = colliders_[v620 + 21u];
													let v624 = colliders_[v620 + 22u];
													let v625 = (v12 - bitcast<f32>(v623.w));
													let v626 = (v13 - bitcast<f32>(v624.x));
													let v627 = (v14 - bitcast<f32>(v624.y));
													let v628 = (1f / v622);
													let v629 = (v628 * ((v618 * v627) - (v619 * v626)));
													let v630 = (v628 * ((v619 * v625) - (v617 * v627)));
													let v631 = (v628 * ((v617 * v626) - (v618 * v625)));
													let v632 = v487 * 2u + v496 * 31u;
													let v633 = wide_from_float(min(max((v617 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v634 = u32(atomicAdd(&impulse_sums_[v632 * 2u], u32(v633.x)));
													let v635 = (u32((v634 > (v633.x ^ 4294967295u))) + vec2u(v633.y >> 0u, 0u).x);
													if (v635 != 0u) {
														atomicAdd(&impulse_sums_[v632 * 2u + 1u], u32(v635));
													}
													let v636 = wide_from_float(min(max((v618 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v637 = u32(atomicAdd(&impulse_sums_[v632 * 2u + 2u], u32(v636.x)));
													let v638 = (u32((v637 > (v636.x ^ 4294967295u))) + vec2u(v636.y >> 0u, 0u).x);
													if (v638 != 0u) {
														atomicAdd(&impulse_sums_[v632 * 2u + 3u], u32(v638));
													}
													let v639 = wide_from_float(min(max((v619 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v640 = u32(atomicAdd(&impulse_sums_[v632 * 2u + 4u], u32(v639.x)));
													let v641 = (u32((v640 > (v639.x ^ 4294967295u))) + vec2u(v639.y >> 0u, 0u).x);
													if (v641 != 0u) {
														atomicAdd(&impulse_sums_[v632 * 2u + 5u], u32(v641));
													}
													let v642 = wide_from_float(min(max((v629 * 16777216f), (-1e+15f)), 1e+15f));
													let v643 = u32(atomicAdd(&impulse_sums_[v632 * 2u + 6u], u32(v642.x)));
													let v644 = (u32((v643 > (v642.x ^ 4294967295u))) + vec2u(v642.y >> 0u, 0u).x);
													if (v644 != 0u) {
														atomicAdd(&impulse_sums_[v632 * 2u + 7u], u32(v644));
													}
													let v645 = wide_from_float(min(max((v630 * 16777216f), (-1e+15f)), 1e+15f));
													let v646 = u32(atomicAdd(&impulse_sums_[v632 * 2u + 8u], u32(v645.x)));
													let v647 = (u32((v646 > (v645.x ^ 4294967295u))) + vec2u(v645.y >> 0u, 0u).x);
													if (v647 != 0u) {
														atomicAdd(&impulse_sums_[v632 * 2u + 9u], u32(v647));
													}
													let v648 = wide_from_float(min(max((v631 * 16777216f), (-1e+15f)), 1e+15f));
													let v649 = u32(atomicAdd(&impulse_sums_[v632 * 2u + 10u], u32(v648.x)));
													let v650 = (u32((v649 > (v648.x ^ 4294967295u))) + vec2u(v648.y >> 0u, 0u).x);
													if (v650 != 0u) {
														atomicAdd(&impulse_sums_[v632 * 2u + 11u], u32(v650));
													}
												}
											}
											let v651 = colliders_[v620 + 24u];
											if (v651.w != 4294967295u) {
												let v652 = (v506 * 2f);
												let v653 = v488 * 2u + v651.w * 77u;
												let v654 = bodies_[v653 + 4u];
												let v655 = bodies_[v653 + 5u];
												let v656 = (v12 - bitcast<f32>(v654.y));
												let v657 = (v13 - bitcast<f32>(v655.x));
												let v658 = (v14 - bitcast<f32>(v655.y));
												let v659 = bodies_[v653 + 66u];
												let v660 = (v657 * 0f);
												let v661 = (v658 * 0f);
												let v662 = (v660 - v661);
												let v663 = (v656 * 0f);
												let v664 = (v658 - v663);
												let v665 = (v663 - v657);
												let v666 = bitcast<f32>(v659.y);
												let v667 = bodies_[v653 + 67u];
												let v668 = bitcast<f32>(v667.x);
												let v669 = bitcast<f32>(v667.y);
												let v670 = bodies_[v653 + 68u];
												let v671 = bitcast<f32>(v670.x);
												let v672 = bitcast<f32>(v670.y);
												let v673 = bodies_[v653 + 69u];
												let v674 = bitcast<f32>(v673.x);
												let v675 = bitcast<f32>(v673.y);
												let v676 = bodies_[v653 + 70u];
												let v677 = bitcast<f32>(v676.x);
												let v678 = bitcast<f32>(v676.y);
												let v679 = (((v662 * (((v666 * v662) + (v664 * v671)) + (v665 * v675))) + (v664 * (((v668 * v662) + (v664 * v672)) + (v665 * v677)))) + (v665 * (((v662 * v669) + (v664 * v674)) + (v665 * v678))));
												let v680 = (v660 - v658);
												let v681 = (v661 - v663);
												let v682 = (v656 - v660);
												let v683 = (((v680 * (((v666 * v680) + (v681 * v671)) + (v682 * v675))) + (v681 * (((v680 * v668) + (v681 * v672)) + (v682 * v677)))) + (v682 * (((v680 * v669) + (v681 * v674)) + (v682 * v678))));
												let v684 = (v657 - v661);
												let v685 = (v661 - v656);
												let v686 = (v663 - v660);
												let v687 = (((v684 * (((v666 * v684) + (v685 * v671)) + (v686 * v675))) + (v685 * (((v668 * v684) + (v685 * v672)) + (v686 * v677)))) + (v686 * (((v684 * v669) + (v685 * v674)) + (v686 * v678))));
												let v688 = v487 * 2u + v496 * 31u;
												let v689 = wide_from_float(min(max(((v652 * (bitcast<f32>(v659.x) + ((v687 + (v679 + v683)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v690 = u32(atomicAdd(&impulse_sums_[v688 * 2u + 12u], u32(v689.x)));
												let v691 = (u32((v690 > (v689.x ^ 4294967295u))) + vec2u(v689.y >> 0u, 0u).x);
												if (v691 != 0u) {
													atomicAdd(&impulse_sums_[v688 * 2u + 13u], u32(v691));
												}
												let v692 = wide_from_float(min(max((v652 * 16777216f), (-1e+15f)), 1e+15f));
												let v693 = u32(atomicAdd(&impulse_sums_[v688 * 2u + 14u], u32(v692.x)));
												let v694 = (u32((v693 > (v692.x ^ 4294967295u))) + vec2u(v692.y >> 0u, 0u).x);
												if (v694 != 0u) {
													atomicAdd(&impulse_sums_[v688 * 2u + 15u], u32(v694));
												}
											}
										}
									}
								}
								let v695 = (v490 + 1u);
								if (v695 == v341) {
									break;
								}
								else {
									v489 = v695;
									continue;
								}
							}
						}
					}
				}
				var v696 = v33;
				var v697 = v34;
				var v698 = v35;
				if (!(bitcast<f32>(materials_[v29].y) < (v21 * 0.5f))) {
					let v699 = bitcast<f32>(signature_[0u].z);
					let v700 = (v699 * 3.2f);
					var v701 = 0u;
					if (signature_[8u].z != 0u) {
						let v702 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v703 = bitcast<f32>(signature_[6u].z);
						let v704 = bitcast<f32>(signature_[6u].w);
						let v705 = bitcast<f32>(signature_[7u].x);
						let v706 = (((v703 * v703) + (v704 * v704)) + (v705 * v705));
						var v707 = f32();
						var v708 = f32();
						var v709 = f32();
						var v710 = f32();
						var v711 = f32();
						var v712 = f32();
						var v713 = f32();
						var v714 = f32();
						var v715 = f32();
						var v716 = true;
						if (!((abs(v702) * v706) < 1e-20f)) {
							let v717 = sqrt(v706);
							let v718 = (v717 * (-v702));
							let v719 = (1f / v717);
							let v720 = (v703 * v719);
							let v721 = (v704 * v719);
							let v722 = (v705 * v719);
							let v723 = (abs(v718) < 0.03f);
							var v724 = f32();
							var v725 = true;
							if (!v723) {
								v724 = sin(v718);
								v725 = false;
							}
							var v726 = v724;
							if v725 {
								v726 = (v718 * (1f - ((v718 * v718) / 6f)));
							}
							let v727 = select((1f - cos(v718)), (v718 * (v726 * 0.5f)), v723);
							let v728 = bitcast<f32>(signature_[2u].w);
							let v729 = bitcast<f32>(signature_[3u].x);
							let v730 = bitcast<f32>(signature_[3u].y);
							let v731 = ((v721 * v730) - (v722 * v729));
							let v732 = ((v722 * v728) - (v720 * v730));
							let v733 = ((v720 * v729) - (v721 * v728));
							let v734 = bitcast<f32>(signature_[3u].z);
							let v735 = bitcast<f32>(signature_[3u].w);
							let v736 = bitcast<f32>(signature_[4u].x);
							let v737 = ((v721 * v736) - (v722 * v735));
							let v738 = ((v722 * v734) - (v720 * v736));
							let v739 = ((v720 * v735) - (v721 * v734));
							let v740 = bitcast<f32>(signature_[4u].y);
							let v741 = bitcast<f32>(signature_[4u].z);
							let v742 = bitcast<f32>(signature_[4u].w);
							let v743 = ((v721 * v742) - (v722 * v741));
							let v744 = ((v722 * v740) - (v720 * v742));
							let v745 = ((v720 * v741) - (v721 * v740));
							v707 = ((v742 + (v726 * v745)) + (v727 * ((v720 * v744) - (v721 * v743))));
							v708 = ((v741 + (v726 * v744)) + (v727 * ((v722 * v743) - (v720 * v745))));
							v709 = ((v740 + (v726 * v743)) + (v727 * ((v721 * v745) - (v722 * v744))));
							v710 = ((v736 + (v726 * v739)) + (v727 * ((v720 * v738) - (v721 * v737))));
							v711 = ((v735 + (v726 * v738)) + (v727 * ((v722 * v737) - (v720 * v739))));
							v712 = ((v734 + (v726 * v737)) + (v727 * ((v721 * v739) - (v722 * v738))));
							v713 = ((v728 + (v726 * v731)) + (v727 * ((v721 * v733) - (v722 * v732))));
							v714 = ((v729 + (v726 * v732)) + (v727 * ((v722 * v731) - (v720 * v733))));
							v715 = ((v730 + (v726 * v733)) + (v727 * ((v720 * v732) - (v721 * v731))));
							v716 = false;
						}
						var v746 = v715;
						var v747 = v714;
						var v748 = v713;
						var v749 = v712;
						var v750 = v711;
						var v751 = v710;
						var v752 = v709;
						var v753 = v708;
						var v754 = v707;
						if v716 {
							v746 = bitcast<f32>(signature_[3u].y);
							v747 = bitcast<f32>(signature_[3u].x);
							v748 = bitcast<f32>(signature_[2u].w);
							v749 = bitcast<f32>(signature_[3u].z);
							v750 = bitcast<f32>(signature_[3u].w);
							v751 = bitcast<f32>(signature_[4u].x);
							v752 = bitcast<f32>(signature_[4u].y);
							v753 = bitcast<f32>(signature_[4u].z);
							v754 = bitcast<f32>(signature_[4u].w);
						}
						let v755 = (v12 - (bitcast<f32>(signature_[5u].x) - (v702 * bitcast<f32>(signature_[5u].w))));
						let v756 = (v13 - (bitcast<f32>(signature_[5u].y) - (v702 * bitcast<f32>(signature_[6u].x))));
						let v757 = (v14 - (bitcast<f32>(signature_[5u].z) - (v702 * bitcast<f32>(signature_[6u].y))));
						let v758 = (((v748 * v755) + (v747 * v756)) + (v746 * v757));
						let v759 = (((v749 * v755) + (v750 * v756)) + (v751 * v757));
						let v760 = (((v752 * v755) + (v753 * v756)) + (v754 * v757));
						let v761 = (bitcast<f32>(signature_[7u].y) - v700);
						let v762 = (bitcast<f32>(signature_[7u].z) - v700);
						let v763 = (bitcast<f32>(signature_[7u].w) - v700);
						var v764 = 0u;
						if (max(max((abs(v758) - v761), (abs(v759) - v762)), (abs(v760) - v763)) > 0f) {
							let v765 = ((((select(0u, 2u, (v759 > v762)) | u32((v759 < (-v762)))) << 2u) | (select(0u, 2u, (v758 > v761)) | u32((v758 < (-v761))))) | ((select(0u, 2u, (v760 > v763)) | u32((v760 < (-v763)))) << 4u));
							v764 = v765;
						}
						v701 = v764;
					}
					let v766 = signature_[21u].x;
					var v767 = 0u;
					var v768 = 0u;
					var v769 = 0u;
					if (signature_[21u].y != 0u) {
						let v770 = signature_[19u].z;
						let v771 = v770 + v6 * 2u;
						let v772 = v766 * 2u + v6;
						let v773 = nearby_[v772];
						v767 = (vec2u(v773.x, v773.y).x & 15u);
						v768 = signature_[16u].z;
						v769 = v771;
					}
					var v774 = v33;
					var v775 = v34;
					var v776 = v35;
					if ((v767 | v701) != 0u) {
						var v777 = 0u;
						if (v701 != 0u) {
							let v778 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v779 = bitcast<f32>(signature_[6u].z);
							let v780 = bitcast<f32>(signature_[6u].w);
							let v781 = bitcast<f32>(signature_[7u].x);
							let v782 = (((v779 * v779) + (v780 * v780)) + (v781 * v781));
							var v783 = f32();
							var v784 = f32();
							var v785 = f32();
							var v786 = f32();
							var v787 = f32();
							var v788 = f32();
							var v789 = f32();
							var v790 = f32();
							var v791 = f32();
							var v792 = true;
							if (!((abs(v778) * v782) < 1e-20f)) {
								let v793 = sqrt(v782);
								let v794 = (v793 * (-v778));
								let v795 = (1f / v793);
								let v796 = (v779 * v795);
								let v797 = (v780 * v795);
								let v798 = (v781 * v795);
								let v799 = (abs(v794) < 0.03f);
								var v800 = f32();
								var v801 = true;
								if (!v799) {
									v800 = sin(v794);
									v801 = false;
								}
								var v802 = v800;
								if v801 {
									v802 = (v794 * (1f - ((v794 * v794) / 6f)));
								}
								let v803 = select((1f - cos(v794)), (v794 * (v802 * 0.5f)), v799);
								let v804 = bitcast<f32>(signature_[2u].w);
								let v805 = bitcast<f32>(signature_[3u].x);
								let v806 = bitcast<f32>(signature_[3u].y);
								let v807 = ((v797 * v806) - (v798 * v805));
								let v808 = ((v798 * v804) - (v796 * v806));
								let v809 = ((v796 * v805) - (v797 * v804));
								let v810 = bitcast<f32>(signature_[3u].z);
								let v811 = bitcast<f32>(signature_[3u].w);
								let v812 = bitcast<f32>(signature_[4u].x);
								let v813 = ((v797 * v812) - (v798 * v811));
								let v814 = ((v798 * v810) - (v796 * v812));
								let v815 = ((v796 * v811) - (v797 * v810));
								let v816 = bitcast<f32>(signature_[4u].y);
								let v817 = bitcast<f32>(signature_[4u].z);
								let v818 = bitcast<f32>(signature_[4u].w);
								let v819 = ((v797 * v818) - (v798 * v817));
								let v820 = ((v798 * v816) - (v796 * v818));
								let v821 = ((v796 * v817) - (v797 * v816));
								v783 = ((v818 + (v802 * v821)) + (v803 * ((v796 * v820) - (v797 * v819))));
								v784 = ((v817 + (v802 * v820)) + (v803 * ((v798 * v819) - (v796 * v821))));
								v785 = ((v816 + (v802 * v819)) + (v803 * ((v797 * v821) - (v798 * v820))));
								v786 = ((v812 + (v802 * v815)) + (v803 * ((v796 * v814) - (v797 * v813))));
								v787 = ((v811 + (v802 * v814)) + (v803 * ((v798 * v813) - (v796 * v815))));
								v788 = ((v810 + (v802 * v813)) + (v803 * ((v797 * v815) - (v798 * v814))));
								v789 = ((v804 + (v802 * v807)) + (v803 * ((v797 * v809) - (v798 * v808))));
								v790 = ((v805 + (v802 * v808)) + (v803 * ((v798 * v807) - (v796 * v809))));
								v791 = ((v806 + (v802 * v809)) + (v803 * ((v796 * v808) - (v797 * v807))));
								v792 = false;
							}
							var v822 = v791;
							var v823 = v790;
							var v824 = v789;
							var v825 = v788;
							var v826 = v787;
							var v827 = v786;
							var v828 = v785;
							var v829 = v784;
							var v830 = v783;
							if v792 {
								v822 = bitcast<f32>(signature_[3u].y);
								v823 = bitcast<f32>(signature_[3u].x);
								v824 = bitcast<f32>(signature_[2u].w);
								v825 = bitcast<f32>(signature_[3u].z);
								v826 = bitcast<f32>(signature_[3u].w);
								v827 = bitcast<f32>(signature_[4u].x);
								v828 = bitcast<f32>(signature_[4u].y);
								v829 = bitcast<f32>(signature_[4u].z);
								v830 = bitcast<f32>(signature_[4u].w);
							}
							let v831 = (v12 - (bitcast<f32>(signature_[5u].x) - (v778 * bitcast<f32>(signature_[5u].w))));
							let v832 = (v13 - (bitcast<f32>(signature_[5u].y) - (v778 * bitcast<f32>(signature_[6u].x))));
							let v833 = (v14 - (bitcast<f32>(signature_[5u].z) - (v778 * bitcast<f32>(signature_[6u].y))));
							let v834 = (((v824 * v831) + (v823 * v832)) + (v822 * v833));
							let v835 = (((v825 * v831) + (v826 * v832)) + (v827 * v833));
							let v836 = (((v828 * v831) + (v829 * v832)) + (v830 * v833));
							let v837 = bitcast<f32>(signature_[7u].y);
							let v838 = bitcast<f32>(signature_[7u].z);
							let v839 = bitcast<f32>(signature_[7u].w);
							var v840 = v701;
							var v841 = 0u;
							var v842 = u32();
							loop {
								let v843 = v840;
								let v844 = v841;
								let v845 = countTrailingZeros(v843);
								let v846 = select(0f, 1f, (v845 < 2u));
								let v847 = select(0f, 1f, ((v845 & 30u) == 2u));
								let v848 = select(0f, 1f, (v845 > 3u));
								let v849 = ((v845 & 1u) == 0u);
								let v850 = select((-v848), v848, v849);
								let v851 = select((-v847), v847, v849);
								let v852 = select((-v846), v846, v849);
								let v853 = (((v839 * v848) + ((v837 * v846) + (v838 * v847))) + ((v836 * v850) + ((v834 * v852) + (v835 * v851))));
								let v854 = ((v828 * v850) + ((v824 * v852) + (v825 * v851)));
								let v855 = ((v829 * v850) + ((v823 * v852) + (v826 * v851)));
								let v856 = ((v830 * v850) + ((v822 * v852) + (v827 * v851)));
								var v857 = 0u;
								if (v844 != 0u) {
									var v858 = v844;
									var v859 = u32();
									loop {
										let v860 = v858;
										let v861 = (v860 + 4294967295u);
										let v862 = v861 * 2u;
										let v863 = stack[v862 * 4u + 4u];
										var v864 = v860;
										var v865 = true;
										if (bitcast<f32>(v863) > v853) {
											if (v860 < 5u) {
												let v866 = v860 * 2u;
												let v867 = stack[v862 * 4u + 1u];
												let v868 = stack[v862 * 4u + 2u];
												let v869 = stack[v862 * 4u + 3u];
												let v870 = stack[v862 * 4u + 4u];
												let v871 = stack[v862 * 4u + 5u];
												let v872 = stack[v862 * 4u + 6u];
												let v873 = stack[v862 * 4u + 7u];
												let v874 = stack[v862 * 4u + 8u];
												stack[v866 * 4u + 1u] = v867;
												stack[v866 * 4u + 2u] = v868;
												stack[v866 * 4u + 3u] = v869;
												stack[v866 * 4u + 4u] = v870;
												stack[v866 * 4u + 5u] = v871;
												stack[v866 * 4u + 6u] = v872;
												stack[v866 * 4u + 7u] = v873;
												stack[v866 * 4u + 8u] = v874;
											}
											v864 = 0u;
											v865 = (v861 == 0u);
										}
										if v865 {
											v859 = v864;
											break;
										}
										else {
											v858 = v861;
											continue;
										}
									}
									v857 = v859;
								}
								if (v857 < 5u) {
									let v875 = v857 * 2u;
									stack[v875 * 4u + 1u] = bitcast<u32>(v854);
									stack[v875 * 4u + 2u] = bitcast<u32>(v855);
									stack[v875 * 4u + 3u] = bitcast<u32>(v856);
									stack[v875 * 4u + 4u] = bitcast<u32>(v853);
									stack[v875 * 4u + 5u] = 1065353216u;
									stack[v875 * 4u + 6u] = 4294967295u;
									stack[v875 * 4u + 7u] = 0u;
									stack[v875 * 4u + 8u] = 2137108966u;
								}
								let v876 = (min(v844, 4u) + 1u);
								let v877 = ((v843 + 4294967295u) & v843);
								if (v877 == 0u) {
									v842 = v876;
									break;
								}
								else {
									v840 = v877;
									v841 = v876;
									continue;
								}
							}
							v777 = v842;
						}
						var v878 = v777;
						if (v767 != 0u) {
							let v879 = (v767 != 1u);
							let v880 = signature_[13u].x;
							var v881 = 0u;
							var v882 = v777;
							var v883 = u32();
							loop {
								let v884 = v881;
								let v885 = v882;
								let v886 = v769 + (v884 * v768) * 2u;
								let v887 = contacts_[v886];
								let v888 = bitcast<f32>(v887.x);
								let v889 = bitcast<f32>(v887.y);
								let v890 = bitcast<f32>(v887.z);
								let v891 = bitcast<f32>(v887.w);
								let v892 = contacts_[v886 + 1u];
								let v893 = bitcast<f32>(v892.x);
								let v894 = bitcast<f32>(v892.y);
								let v895 = bitcast<f32>(v892.z);
								let v896 = (v892.w & 4095u);
								var v897 = 0f;
								if v879 {
									let v898 = v880 + v896 * 27u;
									let v899 = colliders_[v898 + 26u];
									v897 = ((bitcast<f32>(v899.y) + bitcast<f32>(v899.z)) + bitcast<f32>(v899.w));
								}
								let v900 = (v892.w >> 12u);
								let v901 = (((v893 * v893) + (v894 * v894)) + (v895 * v895));
								let v902 = (v901 > 0f);
								let v903 = (((v888 * v893) + (v889 * v894)) + (v890 * v895));
								let v904 = ((v903 < 0f) & ((v903 * v903) > (v901 * 0.85f)));
								let v905 = select(3e+38f, v897, (v897 > 0f));
								var v906 = 0u;
								if (v885 != 0u) {
									var v907 = v885;
									var v908 = u32();
									loop {
										let v909 = v907;
										let v910 = (v909 + 4294967295u);
										let v911 = v910 * 2u;
										let v912 = stack[v911 * 4u + 4u];
										var v913 = v909;
										var v914 = true;
										if (bitcast<f32>(v912) > v891) {
											if (v909 < 5u) {
												let v915 = v909 * 2u;
												let v916 = stack[v911 * 4u + 1u];
												let v917 = stack[v911 * 4u + 2u];
												let v918 = stack[v911 * 4u + 3u];
												let v919 = stack[v911 * 4u + 4u];
												let v920 = stack[v911 * 4u + 5u];
												let v921 = stack[v911 * 4u + 6u];
												let v922 = stack[v911 * 4u + 7u];
												let v923 = stack[v911 * 4u + 8u];
												stack[v915 * 4u + 1u] = v916;
												stack[v915 * 4u + 2u] = v917;
												stack[v915 * 4u + 3u] = v918;
												stack[v915 * 4u + 4u] = v919;
												stack[v915 * 4u + 5u] = v920;
												stack[v915 * 4u + 6u] = v921;
												stack[v915 * 4u + 7u] = v922;
												stack[v915 * 4u + 8u] = v923;
											}
											v913 = 0u;
											v914 = (v910 == 0u);
										}
										if v914 {
											v908 = v913;
											break;
										}
										else {
											v907 = v910;
											continue;
										}
									}
									v906 = v908;
								}
								if (v906 < 5u) {
									let v924 = v906 * 2u;
									stack[v924 * 4u + 1u] = bitcast<u32>(v888);
									stack[v924 * 4u + 2u] = bitcast<u32>(v889);
									stack[v924 * 4u + 3u] = bitcast<u32>(v890);
									stack[v924 * 4u + 4u] = bitcast<u32>(v891);
									stack[v924 * 4u + 5u] = 1065353216u;
									stack[v924 * 4u + 6u] = v896;
									stack[v924 * 4u + 7u] = ((select(0u, 1048576u, v902) | v900) | select(0u, 2097152u, v904));
									stack[v924 * 4u + 8u] = bitcast<u32>(v905);
								}
								let v925 = (min(v885, 4u) + 1u);
								let v926 = (v884 + 1u);
								if (v926 == v767) {
									v883 = v925;
									break;
								}
								else {
									v881 = v926;
									v882 = v925;
									continue;
								}
							}
							v878 = v883;
						}
						stack[0u] = v878;
						let v927 = (v878 > 1u);
						if ((v767 != 0u) & v927) {
							var v928 = 0u;
							loop {
								let v929 = v928;
								let v930 = v929 * 2u;
								let v931 = stack[v930 * 4u + 4u];
								stack[v929 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v931));
								let v932 = stack[v930 * 4u + 1u];
								let v933 = stack[v930 * 4u + 2u];
								let v934 = stack[v930 * 4u + 3u];
								stack[v929 * 4u + 42u] = v932;
								stack[v929 * 4u + 43u] = v933;
								stack[v929 * 4u + 44u] = v934;
								let v935 = (v929 + 1u);
								if (v935 == v878) {
									break;
								}
								else {
									v928 = v935;
									continue;
								}
							}
							let v936 = stack[41u];
							let v937 = bitcast<f32>(v936);
							var v938 = 0u;
							loop {
								let v939 = v938;
								let v940 = stack[v939 * 4u + 41u];
								let v941 = stack[v939 * 4u + 42u];
								let v942 = bitcast<f32>(v941);
								let v943 = stack[v939 * 4u + 43u];
								let v944 = bitcast<f32>(v943);
								let v945 = stack[v939 * 4u + 44u];
								let v946 = bitcast<f32>(v945);
								var v947 = v946;
								var v948 = v944;
								var v949 = v942;
								var v950 = bitcast<f32>(v940);
								var v951 = 0u;
								var v952 = f32();
								var v953 = f32();
								var v954 = f32();
								var v955 = f32();
								loop {
									let v956 = v947;
									let v957 = v948;
									let v958 = v949;
									let v959 = v950;
									let v960 = v951;
									let v961 = stack[v960 * 4u + 42u];
									let v962 = bitcast<f32>(v961);
									let v963 = stack[v960 * 4u + 43u];
									let v964 = bitcast<f32>(v963);
									let v965 = stack[v960 * 4u + 44u];
									let v966 = bitcast<f32>(v965);
									let v967 = min(max((((((v942 * v962) + (v944 * v964)) + (v946 * v966)) + (-0.42f)) * 16.666666f), 0f), 1f);
									var v968 = v959;
									var v969 = v958;
									var v970 = v957;
									var v971 = v956;
									if (!((v960 == v939) | (v967 == 0f))) {
										let v972 = stack[v960 * 4u + 41u];
										let v973 = bitcast<f32>(v972);
										let v974 = (max((v937 * (1f - (((v958 * v962) + (v957 * v964)) + (v956 * v966)))), 0f) + 1e-09f);
										let v975 = min(max(((((v959 - v973) * 0.5f) / v974) + 0.5f), 0f), 1f);
										let v976 = (v967 * v975);
										let v977 = (v958 + ((v962 - v958) * v976));
										let v978 = (v957 + ((v964 - v957) * v976));
										let v979 = (v956 + ((v966 - v956) * v976));
										let v980 = inverseSqrt((((v979 * v979) + ((v977 * v977) + (v978 * v978))) + 1e-30f));
										v968 = (v959 + (v976 * ((v973 - v959) - (v974 * (1f - v975)))));
										v969 = (v980 * v977);
										v970 = (v980 * v978);
										v971 = (v980 * v979);
									}
									let v981 = (v960 + 1u);
									if (v981 == v878) {
										v952 = v968;
										v953 = v969;
										v954 = v970;
										v955 = v971;
										break;
									}
									else {
										v947 = v971;
										v948 = v970;
										v949 = v969;
										v950 = v968;
										v951 = v981;
										continue;
									}
								}
								let v982 = v939 * 2u;
								stack[v982 * 4u + 4u] = bitcast<u32>(v952);
								stack[v982 * 4u + 1u] = bitcast<u32>(v953);
								stack[v982 * 4u + 2u] = bitcast<u32>(v954);
								stack[v982 * 4u + 3u] = bitcast<u32>(v955);
								let v983 = (v939 + 1u);
								if (v983 == v878) {
									break;
								}
								else {
									v938 = v983;
									continue;
								}
							}
						}
						if v927 {
							var v984 = 1u;
							loop {
								let v985 = v984;
								let v986 = v985 * 2u;
								let v987 = stack[v986 * 4u + 5u];
								let v988 = stack[v986 * 4u + 1u];
								let v989 = bitcast<f32>(v988);
								let v990 = stack[v986 * 4u + 2u];
								let v991 = bitcast<f32>(v990);
								let v992 = stack[v986 * 4u + 3u];
								let v993 = bitcast<f32>(v992);
								var v994 = bitcast<f32>(v987);
								var v995 = 0u;
								var v996 = f32();
								loop {
									let v997 = v994;
									let v998 = v995;
									let v999 = v998 * 2u;
									let v1000 = stack[v999 * 4u + 1u];
									let v1001 = stack[v999 * 4u + 2u];
									let v1002 = stack[v999 * 4u + 3u];
									let v1003 = (v997 * (1f - min(max((((((v989 * bitcast<f32>(v1000)) + (v991 * bitcast<f32>(v1001))) + (v993 * bitcast<f32>(v1002))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v1004 = (v998 + 1u);
									if (v1004 == v985) {
										v996 = v1003;
										break;
									}
									else {
										v994 = v1003;
										v995 = v1004;
										continue;
									}
								}
								stack[v986 * 4u + 5u] = bitcast<u32>(v996);
								let v1005 = (v985 + 1u);
								if (v1005 == v878) {
									break;
								}
								else {
									v984 = v1005;
									continue;
								}
							}
						}
						var v1006 = v33;
						var v1007 = v34;
						var v1008 = v35;
						if (v878 != 0u) {
							let v1009 = (v699 * 2f);
							let v1010 = (signature_[13u].z == 0u);
							let v1011 = signature_[13u].x;
							let v1012 = bitcast<f32>(signature_[1u].x);
							let v1013 = (bitcast<f32>(signature_[1u].y) + v1012);
							let v1014 = bitcast<f32>(signature_[6u].z);
							let v1015 = bitcast<f32>(signature_[6u].w);
							let v1016 = bitcast<f32>(signature_[7u].x);
							let v1017 = bitcast<f32>(signature_[5u].w);
							let v1018 = bitcast<f32>(signature_[6u].x);
							let v1019 = bitcast<f32>(signature_[6u].y);
							let v1020 = (v12 - (bitcast<f32>(signature_[5u].x) - (v1013 * v1017)));
							let v1021 = (v13 - (bitcast<f32>(signature_[5u].y) - (v1013 * v1018)));
							let v1022 = (v14 - (bitcast<f32>(signature_[5u].z) - (v1013 * v1019)));
							let v1023 = (v1017 + ((v1015 * v1022) - (v1016 * v1021)));
							let v1024 = (v1018 + ((v1016 * v1020) - (v1014 * v1022)));
							let v1025 = (v1019 + ((v1014 * v1021) - (v1015 * v1020)));
							let v1026 = (v699 * v1009);
							let v1027 = signature_[15u].x;
							let v1028 = signature_[14u].x;
							var v1029 = 0u;
							var v1030 = v33;
							var v1031 = v34;
							var v1032 = v35;
							var v1033 = f32();
							var v1034 = f32();
							var v1035 = f32();
							loop {
								let v1036 = v1029;
								let v1037 = v1030;
								let v1038 = v1031;
								let v1039 = v1032;
								let v1040 = v1036 * 2u;
								let v1041 = stack[v1040 * 4u + 1u];
								let v1042 = bitcast<f32>(v1041);
								let v1043 = stack[v1040 * 4u + 2u];
								let v1044 = bitcast<f32>(v1043);
								let v1045 = stack[v1040 * 4u + 3u];
								let v1046 = bitcast<f32>(v1045);
								let v1047 = stack[v1040 * 4u + 4u];
								let v1048 = bitcast<f32>(v1047);
								let v1049 = stack[v1040 * 4u + 5u];
								let v1050 = bitcast<f32>(v1049);
								let v1051 = stack[v1040 * 4u + 6u];
								let v1052 = (v1051 == 4294967295u);
								let v1053 = (!v1052);
								var v1054 = v1025;
								var v1055 = v1024;
								var v1056 = v1023;
								if (!select(v1052, true, v1010)) {
									let v1057 = v1011 + (v1051 & 4095u) * 27u;
									let v1058 = colliders_[v1057 + 22u];
									let v1059 = colliders_[v1057 + 23u];
									let v1060 = bitcast<f32>(v1059.y);
									let v1061 = bitcast<f32>(v1059.z);
									let v1062 = bitcast<f32>(v1059.w);
									let v1063 = colliders_[v1057 + 21u];
									let v1064 = (v12 - bitcast<f32>(v1063.w));
									let v1065 = (v13 - bitcast<f32>(v1058.x));
									let v1066 = (v14 - bitcast<f32>(v1058.y));
									let v1067 = (bitcast<f32>(v1058.z) + ((v1061 * v1066) - (v1062 * v1065)));
									let v1068 = (bitcast<f32>(v1058.w) + ((v1062 * v1064) - (v1060 * v1066)));
									let v1069 = (bitcast<f32>(v1059.x) + ((v1060 * v1065) - (v1061 * v1064)));
									let v1070 = colliders_[v1057 + 2u];
									var v1071 = 0f;
									var v1072 = 0f;
									var v1073 = 0f;
									if (!(bitcast<f32>(v1070.z) == 0f)) {
										let v1074 = stack[v1040 * 4u + 7u];
										let v1075 = colliders_[v1057 + 19u];
										let v1076 = bitcast<f32>(v1075.z);
										let v1077 = bitcast<f32>(v1075.w);
										let v1078 = colliders_[v1057 + 20u];
										let v1079 = bitcast<f32>(v1078.x);
										let v1080 = (((v1064 * v1076) + (v1065 * v1077)) + (v1066 * v1079));
										let v1081 = bitcast<f32>(v1078.y);
										let v1082 = bitcast<f32>(v1078.z);
										let v1083 = bitcast<f32>(v1078.w);
										let v1084 = (((v1064 * v1081) + (v1065 * v1082)) + (v1066 * v1083));
										let v1085 = colliders_[v1057 + 21u];
										let v1086 = bitcast<f32>(v1085.x);
										let v1087 = bitcast<f32>(v1085.y);
										let v1088 = bitcast<f32>(v1085.z);
										let v1089 = (((v1064 * v1086) + (v1065 * v1087)) + (v1066 * v1088));
										let v1090 = colliders_[v1057 + 2u];
										let v1091 = bitcast<f32>(v1090.w);
										let v1092 = colliders_[v1057];
										let v1093 = ((((v1074 << 12u) | v1051) >> 12u) * 3u);
										let v1094 = v1092.z + v1093;
										let v1095 = pool_[v1094];
										let v1096 = bitcast<f32>(v1095.x);
										let v1097 = bitcast<f32>(v1095.y);
										let v1098 = bitcast<f32>(v1095.z);
										let v1099 = pool_[v1094 + 1u];
										let v1100 = bitcast<f32>(v1099.x);
										let v1101 = bitcast<f32>(v1099.y);
										let v1102 = bitcast<f32>(v1099.z);
										let v1103 = pool_[v1094 + 2u];
										let v1104 = bitcast<f32>(v1103.x);
										let v1105 = bitcast<f32>(v1103.y);
										let v1106 = bitcast<f32>(v1103.z);
										var v1107 = v1096;
										var v1108 = v1097;
										var v1109 = v1098;
										var v1110 = v1100;
										var v1111 = v1101;
										var v1112 = v1102;
										var v1113 = v1104;
										var v1114 = v1105;
										var v1115 = v1106;
										if (!(v1091 == 0f)) {
											let v1116 = colliders_[v1057 + 2u];
											let v1117 = v1116.x + v1093;
											let v1118 = pool_[v1117];
											let v1119 = pool_[v1117 + 1u];
											let v1120 = pool_[v1117 + 2u];
											v1107 = (v1096 - (v1091 * bitcast<f32>(v1118.x)));
											v1108 = (v1097 - (v1091 * bitcast<f32>(v1118.y)));
											v1109 = (v1098 - (v1091 * bitcast<f32>(v1118.z)));
											v1110 = (v1100 - (v1091 * bitcast<f32>(v1119.x)));
											v1111 = (v1101 - (v1091 * bitcast<f32>(v1119.y)));
											v1112 = (v1102 - (v1091 * bitcast<f32>(v1119.z)));
											v1113 = (v1104 - (v1091 * bitcast<f32>(v1120.x)));
											v1114 = (v1105 - (v1091 * bitcast<f32>(v1120.y)));
											v1115 = (v1106 - (v1091 * bitcast<f32>(v1120.z)));
										}
										let v1121 = colliders_[v1057 + 7u];
										let v1122 = colliders_[v1057 + 8u];
										let v1123 = colliders_[v1057 + 9u];
										let v1124 = (((v1080 * bitcast<f32>(v1121.y)) + (v1084 * bitcast<f32>(v1122.x))) + (v1089 * bitcast<f32>(v1122.w)));
										let v1125 = (((v1080 * bitcast<f32>(v1121.z)) + (v1084 * bitcast<f32>(v1122.y))) + (v1089 * bitcast<f32>(v1123.x)));
										let v1126 = (((v1080 * bitcast<f32>(v1121.w)) + (v1084 * bitcast<f32>(v1122.z))) + (v1089 * bitcast<f32>(v1123.y)));
										let v1127 = (v1110 - v1107);
										let v1128 = (v1111 - v1108);
										let v1129 = (v1112 - v1109);
										let v1130 = (v1113 - v1107);
										let v1131 = (v1114 - v1108);
										let v1132 = (v1115 - v1109);
										let v1133 = ((v1128 * v1132) - (v1129 * v1131));
										let v1134 = ((v1129 * v1130) - (v1127 * v1132));
										let v1135 = ((v1127 * v1131) - (v1128 * v1130));
										let v1136 = (v1107 - v1124);
										let v1137 = (v1108 - v1125);
										let v1138 = (v1109 - v1126);
										let v1139 = (v1110 - v1124);
										let v1140 = (v1111 - v1125);
										let v1141 = (v1112 - v1126);
										let v1142 = (v1113 - v1124);
										let v1143 = (v1114 - v1125);
										let v1144 = (v1115 - v1126);
										let v1145 = max(((v1135 * ((v1139 * v1143) - (v1142 * v1140))) + ((v1133 * ((v1140 * v1144) - (v1143 * v1141))) + (v1134 * ((v1142 * v1141) - (v1139 * v1144))))), 1e-30f);
										let v1146 = max(((v1135 * ((v1142 * v1137) - (v1136 * v1143))) + ((v1133 * ((v1143 * v1138) - (v1137 * v1144))) + (v1134 * ((v1136 * v1144) - (v1142 * v1138))))), 1e-30f);
										let v1147 = max(((v1135 * ((v1136 * v1140) - (v1139 * v1137))) + ((v1133 * ((v1137 * v1141) - (v1140 * v1138))) + (v1134 * ((v1139 * v1138) - (v1136 * v1141))))), 1e-30f);
										let v1148 = (1f / (v1147 + (v1145 + v1146)));
										let v1149 = (v1145 * v1148);
										let v1150 = (v1146 * v1148);
										let v1151 = (v1147 * v1148);
										let v1152 = colliders_[v1057 + 2u];
										let v1153 = v1152.x + v1093;
										let v1154 = pool_[v1153];
										let v1155 = pool_[v1153 + 1u];
										let v1156 = pool_[v1153 + 2u];
										let v1157 = ((bitcast<f32>(v1156.x) * v1151) + ((bitcast<f32>(v1154.x) * v1149) + (bitcast<f32>(v1155.x) * v1150)));
										let v1158 = ((bitcast<f32>(v1156.y) * v1151) + ((bitcast<f32>(v1154.y) * v1149) + (bitcast<f32>(v1155.y) * v1150)));
										let v1159 = ((bitcast<f32>(v1156.z) * v1151) + ((bitcast<f32>(v1154.z) * v1149) + (bitcast<f32>(v1155.z) * v1150)));
										let v1160 = colliders_[v1057 + 5u];
										let v1161 = colliders_[v1057 + 6u];
										let v1162 = (((bitcast<f32>(v1160.x) * v1157) + (bitcast<f32>(v1160.w) * v1158)) + (v1159 * bitcast<f32>(v1161.z)));
										let v1163 = (((bitcast<f32>(v1160.y) * v1157) + (bitcast<f32>(v1161.x) * v1158)) + (v1159 * bitcast<f32>(v1161.w)));
										let v1164 = (((bitcast<f32>(v1160.z) * v1157) + (bitcast<f32>(v1161.y) * v1158)) + (v1159 * bitcast<f32>(v1121.x)));
										v1071 = (((v1079 * v1162) + (v1083 * v1163)) + (v1088 * v1164));
										v1072 = (((v1077 * v1162) + (v1082 * v1163)) + (v1087 * v1164));
										v1073 = (((v1076 * v1162) + (v1081 * v1163)) + (v1086 * v1164));
									}
									v1054 = (v1069 + v1071);
									v1055 = (v1068 + v1072);
									v1056 = (v1067 + v1073);
								}
								let v1165 = (((v1042 * (v1037 - v1056)) + (v1044 * (v1038 - v1055))) + (v1046 * (v1039 - v1054)));
								var v1166 = v1037;
								var v1167 = v1038;
								var v1168 = v1039;
								if (!((materials_[v29 + 4u].x != 0u) | (v1165 <= 0f))) {
									var v1169 = v1052;
									if v1053 {
										let v1170 = v1011 + v1051 * 27u;
										let v1171 = colliders_[v1170 + 24u];
										v1169 = (!(bitcast<f32>(v1171.x) >= 0f));
									}
									var v1172 = v1039;
									var v1173 = v1038;
									var v1174 = v1037;
									if v1169 {
										let v1175 = ((v1012 * (((v1050 * min(max(((1.6f - (v1048 / v1009)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v29 + 1u].y))) / v1026);
										let v1176 = (v1175 / (v1175 + 1f));
										let v1177 = (bitcast<f32>(materials_[v29 + 1u].x) * (v1176 * (-v1165)));
										let v1178 = (v1042 * v1177);
										let v1179 = (v1044 * v1177);
										let v1180 = (v1046 * v1177);
										var v1181 = false;
										if v1053 {
											let v1182 = v1011 + v1051 * 27u;
											let v1183 = colliders_[v1182 + 24u];
											let v1184 = bitcast<f32>(v1183.z);
											if (!(v1184 == 0f)) {
												if (!(((v1180 * v1180) + ((v1178 * v1178) + (v1179 * v1179))) == 0f)) {
													let v1185 = colliders_[v1182 + 21u];
													let v1186 = colliders_[v1182 + 22u];
													let v1187 = (v12 - bitcast<f32>(v1185.w));
													let v1188 = (v13 - bitcast<f32>(v1186.x));
													let v1189 = (v14 - bitcast<f32>(v1186.y));
													let v1190 = (1f / v1184);
													let v1191 = (v1190 * ((v1179 * v1189) - (v1180 * v1188)));
													let v1192 = (v1190 * ((v1180 * v1187) - (v1178 * v1189)));
													let v1193 = (v1190 * ((v1178 * v1188) - (v1179 * v1187)));
													let v1194 = v1027 * 2u + v1051 * 31u;
													let v1195 = wide_from_float(min(max((v1178 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1196 = u32(atomicAdd(&impulse_sums_[v1194 * 2u], u32(v1195.x)));
													let v1197 = (u32((v1196 > (v1195.x ^ 4294967295u))) + vec2u(v1195.y >> 0u, 0u).x);
													if (v1197 != 0u) {
														atomicAdd(&impulse_sums_[v1194 * 2u + 1u], u32(v1197));
													}
													let v1198 = wide_from_float(min(max((v1179 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1199 = u32(atomicAdd(&impulse_sums_[v1194 * 2u + 2u], u32(v1198.x)));
													let v1200 = (u32((v1199 > (v1198.x ^ 4294967295u))) + vec2u(v1198.y >> 0u, 0u).x);
													if (v1200 != 0u) {
														atomicAdd(&impulse_sums_[v1194 * 2u + 3u], u32(v1200));
													}
													let v1201 = wide_from_float(min(max((v1180 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1202 = u32(atomicAdd(&impulse_sums_[v1194 * 2u + 4u], u32(v1201.x)));
													let v1203 = (u32((v1202 > (v1201.x ^ 4294967295u))) + vec2u(v1201.y >> 0u, 0u).x);
													if (v1203 != 0u) {
														atomicAdd(&impulse_sums_[v1194 * 2u + 5u], u32(v1203));
													}
													let v1204 = wide_from_float(min(max((v1191 * 16777216f), (-1e+15f)), 1e+15f));
													let v1205 = u32(atomicAdd(&impulse_sums_[v1194 * 2u + 6u], u32(v1204.x)));
													let v1206 = (u32((v1205 > (v1204.x ^ 4294967295u))) + vec2u(v1204.y >> 0u, 0u).x);
													if (v1206 != 0u) {
														atomicAdd(&impulse_sums_[v1194 * 2u + 7u], u32(v1206));
													}
													let v1207 = wide_from_float(min(max((v1192 * 16777216f), (-1e+15f)), 1e+15f));
													let v1208 = u32(atomicAdd(&impulse_sums_[v1194 * 2u + 8u], u32(v1207.x)));
													let v1209 = (u32((v1208 > (v1207.x ^ 4294967295u))) + vec2u(v1207.y >> 0u, 0u).x);
													if (v1209 != 0u) {
														atomicAdd(&impulse_sums_[v1194 * 2u + 9u], u32(v1209));
													}
													let v1210 = wide_from_float(min(max((v1193 * 16777216f), (-1e+15f)), 1e+15f));
													let v1211 = u32(atomicAdd(&impulse_sums_[v1194 * 2u + 10u], u32(v1210.x)));
													let v1212 = (u32((v1211 > (v1210.x ^ 4294967295u))) + vec2u(v1210.y >> 0u, 0u).x);
													if (v1212 != 0u) {
														atomicAdd(&impulse_sums_[v1194 * 2u + 11u], u32(v1212));
													}
												}
											}
											let v1213 = colliders_[v1182 + 24u];
											v1181 = (v1213.w != 4294967295u);
										}
										if ((v1176 > 0.01f) & v1181) {
											let v1214 = (v1176 * bitcast<f32>(materials_[v29 + 1u].x));
											let v1215 = v1011 + v1051 * 27u;
											let v1216 = colliders_[v1215 + 24u];
											if (v1216.w != 4294967295u) {
												let v1217 = v1028 * 2u + v1216.w * 77u;
												let v1218 = bodies_[v1217 + 4u];
												let v1219 = bodies_[v1217 + 5u];
												let v1220 = (v12 - bitcast<f32>(v1218.y));
												let v1221 = (v13 - bitcast<f32>(v1219.x));
												let v1222 = (v14 - bitcast<f32>(v1219.y));
												let v1223 = ((v1046 * v1221) - (v1044 * v1222));
												let v1224 = ((v1042 * v1222) - (v1046 * v1220));
												let v1225 = ((v1044 * v1220) - (v1042 * v1221));
												let v1226 = bodies_[v1217 + 66u];
												let v1227 = bodies_[v1217 + 67u];
												let v1228 = bodies_[v1217 + 68u];
												let v1229 = bodies_[v1217 + 69u];
												let v1230 = bodies_[v1217 + 70u];
												let v1231 = ((v1223 * (((bitcast<f32>(v1226.y) * v1223) + (v1224 * bitcast<f32>(v1228.x))) + (v1225 * bitcast<f32>(v1229.y)))) + (v1224 * (((bitcast<f32>(v1227.x) * v1223) + (v1224 * bitcast<f32>(v1228.y))) + (v1225 * bitcast<f32>(v1230.x)))));
												let v1232 = v1027 * 2u + v1051 * 31u;
												let v1233 = ((v1214 * (bitcast<f32>(v1226.x) + (v1231 + (v1225 * (((v1223 * bitcast<f32>(v1227.y)) + (v1224 * bitcast<f32>(v1229.x))) + (v1225 * bitcast<f32>(v1230.y))))))) * 16777216f);
												let v1234 = wide_from_float(min(max(v1233, (-1e+15f)), 1e+15f));
												let v1235 = u32(atomicAdd(&impulse_sums_[v1232 * 2u + 12u], u32(v1234.x)));
												let v1236 = (u32((v1235 > (v1234.x ^ 4294967295u))) + vec2u(v1234.y >> 0u, 0u).x);
												if (v1236 != 0u) {
													atomicAdd(&impulse_sums_[v1232 * 2u + 13u], u32(v1236));
												}
												let v1237 = wide_from_float(min(max((v1214 * 16777216f), (-1e+15f)), 1e+15f));
												let v1238 = u32(atomicAdd(&impulse_sums_[v1232 * 2u + 14u], u32(v1237.x)));
												let v1239 = (u32((v1238 > (v1237.x ^ 4294967295u))) + vec2u(v1237.y >> 0u, 0u).x);
												if (v1239 != 0u) {
													atomicAdd(&impulse_sums_[v1232 * 2u + 15u], u32(v1239));
												}
											}
										}
										let v1240 = (v1165 * v1176);
										v1172 = (v1039 - (v1046 * v1240));
										v1173 = (v1038 - (v1044 * v1240));
										v1174 = (v1037 - (v1042 * v1240));
									}
									v1166 = v1174;
									v1167 = v1173;
									v1168 = v1172;
								}
								let v1241 = (v1036 + 1u);
								if (v1241 == v878) {
									v1033 = v1166;
									v1034 = v1167;
									v1035 = v1168;
									break;
								}
								else {
									v1029 = v1241;
									v1030 = v1166;
									v1031 = v1167;
									v1032 = v1168;
									continue;
								}
							}
							v1006 = v1033;
							v1007 = v1034;
							v1008 = v1035;
						}
						v774 = v1006;
						v775 = v1007;
						v776 = v1008;
					}
					v696 = v774;
					v697 = v775;
					v698 = v776;
				}
				let v1242 = signature_[17u].z;
				let v1243 = v1242 * 4u + v6;
				let v1244 = neighbor_count_[v1243];
				var v1245 = f32();
				var v1246 = true;
				if (v1244 != 4294967295u) {
					v1245 = bitcast<f32>(signature_[0u].z);
					v1246 = false;
				}
				var v1247 = v1245;
				var v1248 = v696;
				var v1249 = v697;
				var v1250 = v698;
				if v1246 {
					let v1251 = signature_[20u].z;
					let v1252 = v1251 + v6;
					let v1253 = point_[v1252];
					let v1254 = bitcast<f32>(signature_[0u].z);
					let v1255 = (v1253.w + 2654435769u);
					let v1256 = (((v1255 >> 16u) ^ v1255) * 2246822507u);
					let v1257 = (((v1256 >> 13u) ^ v1256) * 3266489909u);
					let v1258 = ((v1257 >> 16u) ^ v1257);
					let v1259 = ((v1254 * 3e+01f) * 0.577f);
					let v1260 = (v1259 * ((f32((v1258 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1261 = (v1259 * ((f32(((v1258 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1262 = (v1259 * ((f32(((v1257 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1263 = min(max((1f - (((v698 * v1262) + ((v696 * v1260) + (v697 * v1261))) / max(((v1262 * v1262) + ((v1260 * v1260) + (v1261 * v1261))), 1e-30f))), 0f), 1f);
					v1247 = v1254;
					v1248 = (v696 + (v1260 * v1263));
					v1249 = (v697 + (v1261 * v1263));
					v1250 = (v698 + (v1262 * v1263));
				}
				let v1264 = bitcast<f32>(signature_[1u].x);
				let v1265 = (v12 + (v1248 * v1264));
				let v1266 = (v13 + (v1249 * v1264));
				let v1267 = (v14 + (v1250 * v1264));
				let v1268 = bitcast<f32>(signature_[1u].y);
				let v1269 = (v1247 * 0.98f);
				var v1270 = v1267;
				var v1271 = v1266;
				var v1272 = v1265;
				var v1273 = v1250;
				var v1274 = v1249;
				var v1275 = v1248;
				if (signature_[8u].z != 0u) {
					let v1276 = bitcast<f32>(signature_[6u].z);
					let v1277 = bitcast<f32>(signature_[6u].w);
					let v1278 = bitcast<f32>(signature_[7u].x);
					let v1279 = (((v1276 * v1276) + (v1277 * v1277)) + (v1278 * v1278));
					var v1280 = f32();
					var v1281 = f32();
					var v1282 = f32();
					var v1283 = f32();
					var v1284 = f32();
					var v1285 = f32();
					var v1286 = f32();
					var v1287 = f32();
					var v1288 = f32();
					var v1289 = true;
					if (!((abs(v1268) * v1279) < 1e-20f)) {
						let v1290 = sqrt(v1279);
						let v1291 = (v1290 * (-v1268));
						let v1292 = (1f / v1290);
						let v1293 = (v1276 * v1292);
						let v1294 = (v1277 * v1292);
						let v1295 = (v1278 * v1292);
						let v1296 = (abs(v1291) < 0.03f);
						var v1297 = f32();
						var v1298 = true;
						if (!v1296) {
							v1297 = sin(v1291);
							v1298 = false;
						}
						var v1299 = v1297;
						if v1298 {
							v1299 = (v1291 * (1f - ((v1291 * v1291) / 6f)));
						}
						let v1300 = select((1f - cos(v1291)), (v1291 * (v1299 * 0.5f)), v1296);
						let v1301 = bitcast<f32>(signature_[2u].w);
						let v1302 = bitcast<f32>(signature_[3u].x);
						let v1303 = bitcast<f32>(signature_[3u].y);
						let v1304 = ((v1294 * v1303) - (v1295 * v1302));
						let v1305 = ((v1295 * v1301) - (v1293 * v1303));
						let v1306 = ((v1293 * v1302) - (v1294 * v1301));
						let v1307 = bitcast<f32>(signature_[3u].z);
						let v1308 = bitcast<f32>(signature_[3u].w);
						let v1309 = bitcast<f32>(signature_[4u].x);
						let v1310 = ((v1294 * v1309) - (v1295 * v1308));
						let v1311 = ((v1295 * v1307) - (v1293 * v1309));
						let v1312 = ((v1293 * v1308) - (v1294 * v1307));
						let v1313 = bitcast<f32>(signature_[4u].y);
						let v1314 = bitcast<f32>(signature_[4u].z);
						let v1315 = bitcast<f32>(signature_[4u].w);
						let v1316 = ((v1294 * v1315) - (v1295 * v1314));
						let v1317 = ((v1295 * v1313) - (v1293 * v1315));
						let v1318 = ((v1293 * v1314) - (v1294 * v1313));
						v1280 = ((v1315 + (v1299 * v1318)) + (v1300 * ((v1293 * v1317) - (v1294 * v1316))));
						v1281 = ((v1314 + (v1299 * v1317)) + (v1300 * ((v1295 * v1316) - (v1293 * v1318))));
						v1282 = ((v1313 + (v1299 * v1316)) + (v1300 * ((v1294 * v1318) - (v1295 * v1317))));
						v1283 = ((v1309 + (v1299 * v1312)) + (v1300 * ((v1293 * v1311) - (v1294 * v1310))));
						v1284 = ((v1308 + (v1299 * v1311)) + (v1300 * ((v1295 * v1310) - (v1293 * v1312))));
						v1285 = ((v1307 + (v1299 * v1310)) + (v1300 * ((v1294 * v1312) - (v1295 * v1311))));
						v1286 = ((v1301 + (v1299 * v1304)) + (v1300 * ((v1294 * v1306) - (v1295 * v1305))));
						v1287 = ((v1302 + (v1299 * v1305)) + (v1300 * ((v1295 * v1304) - (v1293 * v1306))));
						v1288 = ((v1303 + (v1299 * v1306)) + (v1300 * ((v1293 * v1305) - (v1294 * v1304))));
						v1289 = false;
					}
					var v1319 = v1288;
					var v1320 = v1287;
					var v1321 = v1286;
					var v1322 = v1285;
					var v1323 = v1284;
					var v1324 = v1283;
					var v1325 = v1282;
					var v1326 = v1281;
					var v1327 = v1280;
					if v1289 {
						v1319 = bitcast<f32>(signature_[3u].y);
						v1320 = bitcast<f32>(signature_[3u].x);
						v1321 = bitcast<f32>(signature_[2u].w);
						v1322 = bitcast<f32>(signature_[3u].z);
						v1323 = bitcast<f32>(signature_[3u].w);
						v1324 = bitcast<f32>(signature_[4u].x);
						v1325 = bitcast<f32>(signature_[4u].y);
						v1326 = bitcast<f32>(signature_[4u].z);
						v1327 = bitcast<f32>(signature_[4u].w);
					}
					let v1328 = bitcast<f32>(signature_[5u].w);
					let v1329 = bitcast<f32>(signature_[6u].x);
					let v1330 = bitcast<f32>(signature_[6u].y);
					let v1331 = (bitcast<f32>(signature_[5u].x) - (v1268 * v1328));
					let v1332 = (bitcast<f32>(signature_[5u].y) - (v1268 * v1329));
					let v1333 = (bitcast<f32>(signature_[5u].z) - (v1268 * v1330));
					let v1334 = (v1265 - v1331);
					let v1335 = (v1266 - v1332);
					let v1336 = (v1267 - v1333);
					let v1337 = (((v1321 * v1334) + (v1320 * v1335)) + (v1319 * v1336));
					let v1338 = (((v1322 * v1334) + (v1323 * v1335)) + (v1324 * v1336));
					let v1339 = (((v1325 * v1334) + (v1326 * v1335)) + (v1327 * v1336));
					let v1340 = max((bitcast<f32>(signature_[7u].y) - v1269), 0f);
					let v1341 = max((bitcast<f32>(signature_[7u].z) - v1269), 0f);
					let v1342 = max((bitcast<f32>(signature_[7u].w) - v1269), 0f);
					var v1343 = v1267;
					var v1344 = v1266;
					var v1345 = v1265;
					var v1346 = v1250;
					var v1347 = v1249;
					var v1348 = v1248;
					if ((!(abs(v1339) <= v1342)) | ((!(abs(v1337) <= v1340)) | (!(abs(v1338) <= v1341)))) {
						let v1349 = min(max(v1337, (-v1340)), v1340);
						let v1350 = min(max(v1338, (-v1341)), v1341);
						let v1351 = min(max(v1339, (-v1342)), v1342);
						let v1352 = ((v1325 * v1351) + ((v1321 * v1349) + (v1322 * v1350)));
						let v1353 = ((v1326 * v1351) + ((v1320 * v1349) + (v1323 * v1350)));
						let v1354 = ((v1327 * v1351) + ((v1319 * v1349) + (v1324 * v1350)));
						let v1355 = (v1328 + ((v1277 * v1354) - (v1278 * v1353)));
						let v1356 = (v1329 + ((v1278 * v1352) - (v1276 * v1354)));
						let v1357 = (v1330 + ((v1276 * v1353) - (v1277 * v1352)));
						let v1358 = (v1248 - v1355);
						let v1359 = (v1249 - v1356);
						let v1360 = (v1250 - v1357);
						let v1361 = (select((-0f), 1f, (v1349 == v1337)) * ((v1319 * v1360) + ((v1321 * v1358) + (v1320 * v1359))));
						let v1362 = (select((-0f), 1f, (v1350 == v1338)) * ((v1324 * v1360) + ((v1322 * v1358) + (v1323 * v1359))));
						let v1363 = (select((-0f), 1f, (v1351 == v1339)) * ((v1327 * v1360) + ((v1325 * v1358) + (v1326 * v1359))));
						v1343 = (v1333 + v1354);
						v1344 = (v1332 + v1353);
						v1345 = (v1331 + v1352);
						v1346 = (v1357 + ((v1327 * v1363) + ((v1319 * v1361) + (v1324 * v1362))));
						v1347 = (v1356 + ((v1326 * v1363) + ((v1320 * v1361) + (v1323 * v1362))));
						v1348 = (v1355 + ((v1325 * v1363) + ((v1321 * v1361) + (v1322 * v1362))));
					}
					v1270 = v1343;
					v1271 = v1344;
					v1272 = v1345;
					v1273 = v1346;
					v1274 = v1347;
					v1275 = v1348;
				}
				let v1364 = signature_[21u].x;
				var v1365 = true;
				if (signature_[21u].y != 0u) {
					let v1366 = (v1272 - v12);
					let v1367 = (v1271 - v13);
					let v1368 = (v1270 - v14);
					let v1369 = v1364 * 2u + v6;
					let v1370 = nearby_[v1369];
					let v1371 = (bitcast<f32>(v1370.y) - sqrt((((v1366 * v1366) + (v1367 * v1367)) + (v1368 * v1368))));
					var v1372 = true;
					if (!(v1371 > (v1247 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
						let v1373 = signature_[21u].z;
						let v1374 = u32(atomicAdd(&state_[v7 * 4u + 5u], u32(1u)));
						let v1375 = v1373 * 4u + v1374;
						near_colliders_[v1375] = v6;
						v1372 = false;
					}
					var v1376 = false;
					if v1372 {
						nearby_[v1369].y = bitcast<u32>(v1371);
						v1376 = true;
					}
					v1365 = v1376;
				}
				var v1377 = v1250;
				var v1378 = v1249;
				var v1379 = v1248;
				if v1365 {
					let v1380 = signature_[20u].z;
					let v1381 = v1380 + v6;
					point_[v1381].x = bitcast<u32>(v1272);
					point_[v1381].y = bitcast<u32>(v1271);
					point_[v1381].z = bitcast<u32>(v1270);
					v1377 = v1273;
					v1378 = v1274;
					v1379 = v1275;
				}
				v156 = v1377;
				v157 = v1378;
				v158 = v1379;
			}
			let v1382 = signature_[23u].x;
			let v1383 = v1382 + v6;
			motion_next_[v1383] = vec4u(bitcast<u32>(min(max(v158, (-1e+15f)), 1e+15f)), bitcast<u32>(min(max(v157, (-1e+15f)), 1e+15f)), bitcast<u32>(min(max(v156, (-1e+15f)), 1e+15f)), v24.w);
		}
	}
}
