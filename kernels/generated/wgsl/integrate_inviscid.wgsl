@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(48) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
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
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 143>;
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
		let v7 = signature_[25u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].z;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[24u].x;
					let v30 = v29 * 4u + signature_[17u].z;
					let v31 = v30 + v6;
					let v32 = near_colliders_[v31];
					v28 = v32;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v33 = v9;
		var v34 = v8;
		if v10 {
			let v35 = signature_[22u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = signature_[16u].z;
			let v38 = v37 * 4u + v34;
			let v39 = neighbor_count_[v38];
			var v40 = u32();
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = false;
			var v45 = true;
			if ((v39 & 3221225472u) != 1073741824u) {
				let v46 = bitcast<f32>(signature_[0u].z);
				let v47 = (v46 * 2f);
				let v48 = (1f / v47);
				let v49 = (v48 * 0.43478262f);
				let v50 = bitcast<f32>(signature_[18u].x);
				let v51 = signature_[20u].x;
				let v52 = v51 + v34;
				let v53 = pressure_point_[v52];
				let v54 = bitcast<f32>(v53.x);
				let v55 = bitcast<f32>(v53.y);
				let v56 = bitcast<f32>(v53.z);
				let v57 = bitcast<f32>(v53.w);
				let v58 = (v57 * min(max(((v57 * 4f) + 3f), 0f), 1f));
				let v59 = signature_[24u].z;
				let v60 = v59 + v34;
				let v61 = motion_[v60];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = bitcast<f32>(v61.z);
				let v65 = signature_[10u].x;
				let v66 = v65 + ((v61.w >> 24u) & 15u) * 6u;
				let v67 = signature_[20u].z;
				let v68 = v67 * 2u + v34;
				let v69 = density_state_[v68];
				let v70 = bitcast<f32>(v69.y);
				let v71 = max(bitcast<f32>(v69.x), 1f);
				let v72 = signature_[22u].x;
				let v73 = (signature_[22u].y == 0u);
				let v74 = select(0f, (1f / (v71 * v71)), v73);
				let v75 = (signature_[2u].z == 0u);
				let v76 = select(0.07846711f, 0.05230768f, v75);
				let v77 = select((v39 & 1073741823u), 0u, (v39 == 4294967295u));
				let v78 = signature_[16u].x;
				let v79 = v78 + v34;
				let v80 = neighbors_[v79 * 4u];
				let v81 = neighbors_[v79 * 4u + 1u];
				let v82 = neighbors_[v79 * 4u + 2u];
				let v83 = neighbors_[v79 * 4u + 3u];
				let v84 = signature_[17u].z;
				let v85 = (v84 > 2097152u);
				var v86 = 0u;
				if v85 {
					let v87 = v78 + u32(i32(((v84 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v88 = v87 * 4u + v34;
					let v89 = neighbors_[v88];
					v86 = v89;
				}
				var v90 = 0f;
				var v91 = 0f;
				var v92 = 0f;
				var v93 = 0f;
				var v94 = 0f;
				var v95 = 0f;
				if (v77 != 0u) {
					let v96 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v97 = (v47 * (v47 * 1e-06f));
					let v98 = (((v77 + 4294967295u) / 6u) + 1u);
					let v99 = v78 * 4u + v34;
					var v100 = v80;
					var v101 = v81;
					var v102 = v82;
					var v103 = v83;
					var v104 = 0u;
					var v105 = 1u;
					var v106 = v86;
					var v107 = 0f;
					var v108 = 0f;
					var v109 = 0f;
					var v110 = 0f;
					var v111 = 0f;
					var v112 = 0f;
					var v113 = f32();
					var v114 = f32();
					var v115 = f32();
					var v116 = f32();
					var v117 = f32();
					var v118 = f32();
					loop {
						let v119 = v100;
						let v120 = v101;
						let v121 = v102;
						let v122 = v103;
						let v123 = v104;
						let v124 = v105;
						let v125 = v106;
						let v126 = v107;
						let v127 = v108;
						let v128 = v109;
						let v129 = v110;
						let v130 = v111;
						let v131 = v112;
						let v132 = (v119 & 2097151u);
						let v133 = (rotate_in(v120, v119, 11u) & 2097151u);
						let v134 = (v120 >> 10u);
						let v135 = (v121 & 2097151u);
						let v136 = (rotate_in(v122, v121, 11u) & 2097151u);
						let v137 = (v122 >> 10u);
						var v138 = v132;
						var v139 = v133;
						var v140 = v134;
						var v141 = v135;
						var v142 = v136;
						var v143 = v137;
						if (v125 != 0u) {
							v138 = (((v125 << 21u) & 31457280u) | v132);
							v139 = (((v125 << 17u) & 31457280u) | v133);
							v140 = (((v125 << 13u) & 31457280u) | v134);
							v141 = (((v125 << 9u) & 31457280u) | v135);
							v142 = (((v125 << 5u) & 31457280u) | v136);
							v143 = (((v125 << 1u) & 31457280u) | v137);
						}
						let v144 = (v123 + 6u);
						var v145 = v119;
						var v146 = v120;
						var v147 = v121;
						var v148 = v122;
						var v149 = v125;
						if (v144 < v77) {
							let v150 = v79 + (v124 * v84);
							let v151 = neighbors_[v150 * 4u];
							let v152 = neighbors_[v150 * 4u + 1u];
							let v153 = neighbors_[v150 * 4u + 2u];
							let v154 = neighbors_[v150 * 4u + 3u];
							var v155 = 0u;
							if v85 {
								let v156 = v99 + ((v124 + v96) * v84);
								let v157 = neighbors_[v156];
								v155 = v157;
							}
							v145 = v151;
							v146 = v152;
							v147 = v153;
							v148 = v154;
							v149 = v155;
						}
						let v158 = v51 + v138;
						let v159 = pressure_point_[v158];
						let v160 = (bitcast<f32>(v159.x) - v54);
						let v161 = (bitcast<f32>(v159.y) - v55);
						let v162 = (bitcast<f32>(v159.z) - v56);
						let v163 = min(max((1f - (v49 * sqrt(((v160 * v160) + ((v161 * v161) + (v97 + (v162 * v162))))))), 0f), 1f);
						let v164 = (0.5f - v163);
						let v165 = ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v166 = ((v163 * v163) * v165);
						let v167 = (bitcast<f32>(v159.w) * v166);
						let v168 = v51 + v139;
						let v169 = pressure_point_[v168];
						let v170 = (bitcast<f32>(v169.x) - v54);
						let v171 = (bitcast<f32>(v169.y) - v55);
						let v172 = (bitcast<f32>(v169.z) - v56);
						let v173 = min(max((1f - (v49 * sqrt(((v170 * v170) + ((v171 * v171) + (v97 + (v172 * v172))))))), 0f), 1f);
						let v174 = (0.5f - v173);
						let v175 = ((v174 * ((v174 * ((v174 * ((v174 * ((v174 * ((v174 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v176 = ((v173 * v173) * v175);
						let v177 = (bitcast<f32>(v169.w) * v176);
						let v178 = v51 + v140;
						let v179 = pressure_point_[v178];
						let v180 = (bitcast<f32>(v179.x) - v54);
						let v181 = (bitcast<f32>(v179.y) - v55);
						let v182 = (bitcast<f32>(v179.z) - v56);
						let v183 = min(max((1f - (v49 * sqrt(((v180 * v180) + ((v181 * v181) + (v97 + (v182 * v182))))))), 0f), 1f);
						let v184 = (0.5f - v183);
						let v185 = ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v186 = ((v183 * v183) * v185);
						let v187 = (bitcast<f32>(v179.w) * v186);
						let v188 = v51 + v141;
						let v189 = pressure_point_[v188];
						let v190 = (bitcast<f32>(v189.x) - v54);
						let v191 = (bitcast<f32>(v189.y) - v55);
						let v192 = (bitcast<f32>(v189.z) - v56);
						let v193 = min(max((1f - (v49 * sqrt(((v190 * v190) + ((v191 * v191) + (v97 + (v192 * v192))))))), 0f), 1f);
						let v194 = (0.5f - v193);
						let v195 = ((v194 * ((v194 * ((v194 * ((v194 * ((v194 * ((v194 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v196 = ((v193 * v193) * v195);
						let v197 = (bitcast<f32>(v189.w) * v196);
						let v198 = v51 + v142;
						let v199 = pressure_point_[v198];
						let v200 = (bitcast<f32>(v199.x) - v54);
						let v201 = (bitcast<f32>(v199.y) - v55);
						let v202 = (bitcast<f32>(v199.z) - v56);
						let v203 = min(max((1f - (v49 * sqrt(((v200 * v200) + ((v201 * v201) + (v97 + (v202 * v202))))))), 0f), 1f);
						let v204 = (0.5f - v203);
						let v205 = ((v204 * ((v204 * ((v204 * ((v204 * ((v204 * ((v204 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v206 = ((v203 * v203) * v205);
						let v207 = (bitcast<f32>(v199.w) * v206);
						let v208 = v51 + v143;
						let v209 = pressure_point_[v208];
						let v210 = (bitcast<f32>(v209.x) - v54);
						let v211 = (bitcast<f32>(v209.y) - v55);
						let v212 = (bitcast<f32>(v209.z) - v56);
						let v213 = min(max((1f - (v49 * sqrt(((v210 * v210) + ((v211 * v211) + (v97 + (v212 * v212))))))), 0f), 1f);
						let v214 = (0.5f - v213);
						let v215 = ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v216 = ((v213 * v213) * v215);
						let v217 = ((((((v126 + (v160 * v166)) + (v170 * v176)) + (v180 * v186)) + (v190 * v196)) + (v200 * v206)) + (v210 * v216));
						let v218 = ((((((v127 + (v161 * v166)) + (v171 * v176)) + (v181 * v186)) + (v191 * v196)) + (v201 * v206)) + (v211 * v216));
						let v219 = ((((((v128 + (v162 * v166)) + (v172 * v176)) + (v182 * v186)) + (v192 * v196)) + (v202 * v206)) + (v212 * v216));
						let v220 = (bitcast<f32>(v209.w) * v216);
						let v221 = ((((((v129 + (v160 * v167)) + (v170 * v177)) + (v180 * v187)) + (v190 * v197)) + (v200 * v207)) + (v210 * v220));
						let v222 = ((((((v130 + (v161 * v167)) + (v171 * v177)) + (v181 * v187)) + (v191 * v197)) + (v201 * v207)) + (v211 * v220));
						let v223 = ((((((v131 + (v162 * v167)) + (v172 * v177)) + (v182 * v187)) + (v192 * v197)) + (v202 * v207)) + (v212 * v220));
						if (v124 == v98) {
							v113 = v217;
							v114 = v218;
							v115 = v219;
							v116 = v221;
							v117 = v222;
							v118 = v223;
							break;
						}
						else {
							v100 = v145;
							v101 = v146;
							v102 = v147;
							v103 = v148;
							v104 = v144;
							v105 = (v124 + 1u);
							v106 = v149;
							v107 = v217;
							v108 = v218;
							v109 = v219;
							v110 = v221;
							v111 = v222;
							v112 = v223;
							continue;
						}
					}
					v90 = v113;
					v91 = v114;
					v92 = v115;
					v93 = v116;
					v94 = v117;
					v95 = v118;
				}
				let v224 = (v48 * v76);
				let v225 = (v224 * v90);
				let v226 = (v224 * v91);
				let v227 = (v224 * v92);
				let v228 = ((v224 * v93) + (v58 * v225));
				let v229 = ((v224 * v94) + (v58 * v226));
				let v230 = ((v224 * v95) + (v58 * v227));
				let v231 = (min(v58, v70) - (abs((v58 - v70)) * 0.7f));
				var v232 = 0f;
				if ((v61.w & 1073741824u) != 0u) {
					let v233 = bitcast<f32>(signature_[1u].w);
					let v234 = bitcast<f32>(signature_[2u].x);
					let v235 = bitcast<f32>(signature_[2u].y);
					let v236 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v46 * 4e+02f) * sqrt((((v233 * v233) + (v234 * v234)) + (v235 * v235)))), 101f) / (v50 * v50)), 0.07f));
					v232 = v236;
				}
				let v237 = (v46 * 3.2f);
				let v238 = (signature_[8u].z != 0u);
				var v239 = 0u;
				if v238 {
					let v240 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v241 = bitcast<f32>(signature_[6u].z);
					let v242 = bitcast<f32>(signature_[6u].w);
					let v243 = bitcast<f32>(signature_[7u].x);
					let v244 = (((v241 * v241) + (v242 * v242)) + (v243 * v243));
					var v245 = f32();
					var v246 = f32();
					var v247 = f32();
					var v248 = f32();
					var v249 = f32();
					var v250 = f32();
					var v251 = f32();
					var v252 = f32();
					var v253 = f32();
					var v254 = true;
					if (!((abs(v240) * v244) < 1e-20f)) {
						let v255 = sqrt(v244);
						let v256 = (v255 * (-v240));
						let v257 = (1f / v255);
						let v258 = (v241 * v257);
						let v259 = (v242 * v257);
						let v260 = (v243 * v257);
						let v261 = (abs(v256) < 0.03f);
						var v262 = f32();
						var v263 = true;
						if (!v261) {
							v262 = sin(v256);
							v263 = false;
						}
						var v264 = v262;
						if v263 {
							v264 = (v256 * (1f - ((v256 * v256) / 6f)));
						}
						let v265 = select((1f - cos(v256)), (v256 * (v264 * 0.5f)), v261);
						let v266 = bitcast<f32>(signature_[2u].w);
						let v267 = bitcast<f32>(signature_[3u].x);
						let v268 = bitcast<f32>(signature_[3u].y);
						let v269 = ((v259 * v268) - (v260 * v267));
						let v270 = ((v260 * v266) - (v258 * v268));
						let v271 = ((v258 * v267) - (v259 * v266));
						let v272 = bitcast<f32>(signature_[3u].z);
						let v273 = bitcast<f32>(signature_[3u].w);
						let v274 = bitcast<f32>(signature_[4u].x);
						let v275 = ((v259 * v274) - (v260 * v273));
						let v276 = ((v260 * v272) - (v258 * v274));
						let v277 = ((v258 * v273) - (v259 * v272));
						let v278 = bitcast<f32>(signature_[4u].y);
						let v279 = bitcast<f32>(signature_[4u].z);
						let v280 = bitcast<f32>(signature_[4u].w);
						let v281 = ((v259 * v280) - (v260 * v279));
						let v282 = ((v260 * v278) - (v258 * v280));
						let v283 = ((v258 * v279) - (v259 * v278));
						v245 = ((v280 + (v264 * v283)) + (v265 * ((v258 * v282) - (v259 * v281))));
						v246 = ((v279 + (v264 * v282)) + (v265 * ((v260 * v281) - (v258 * v283))));
						v247 = ((v278 + (v264 * v281)) + (v265 * ((v259 * v283) - (v260 * v282))));
						v248 = ((v274 + (v264 * v277)) + (v265 * ((v258 * v276) - (v259 * v275))));
						v249 = ((v273 + (v264 * v276)) + (v265 * ((v260 * v275) - (v258 * v277))));
						v250 = ((v272 + (v264 * v275)) + (v265 * ((v259 * v277) - (v260 * v276))));
						v251 = ((v266 + (v264 * v269)) + (v265 * ((v259 * v271) - (v260 * v270))));
						v252 = ((v267 + (v264 * v270)) + (v265 * ((v260 * v269) - (v258 * v271))));
						v253 = ((v268 + (v264 * v271)) + (v265 * ((v258 * v270) - (v259 * v269))));
						v254 = false;
					}
					var v284 = v253;
					var v285 = v252;
					var v286 = v251;
					var v287 = v250;
					var v288 = v249;
					var v289 = v248;
					var v290 = v247;
					var v291 = v246;
					var v292 = v245;
					if v254 {
						v284 = bitcast<f32>(signature_[3u].y);
						v285 = bitcast<f32>(signature_[3u].x);
						v286 = bitcast<f32>(signature_[2u].w);
						v287 = bitcast<f32>(signature_[3u].z);
						v288 = bitcast<f32>(signature_[3u].w);
						v289 = bitcast<f32>(signature_[4u].x);
						v290 = bitcast<f32>(signature_[4u].y);
						v291 = bitcast<f32>(signature_[4u].z);
						v292 = bitcast<f32>(signature_[4u].w);
					}
					let v293 = (v54 - (bitcast<f32>(signature_[5u].x) - (v240 * bitcast<f32>(signature_[5u].w))));
					let v294 = (v55 - (bitcast<f32>(signature_[5u].y) - (v240 * bitcast<f32>(signature_[6u].x))));
					let v295 = (v56 - (bitcast<f32>(signature_[5u].z) - (v240 * bitcast<f32>(signature_[6u].y))));
					let v296 = (((v286 * v293) + (v285 * v294)) + (v284 * v295));
					let v297 = (((v287 * v293) + (v288 * v294)) + (v289 * v295));
					let v298 = (((v290 * v293) + (v291 * v294)) + (v292 * v295));
					let v299 = (bitcast<f32>(signature_[7u].y) - v237);
					let v300 = (bitcast<f32>(signature_[7u].z) - v237);
					let v301 = (bitcast<f32>(signature_[7u].w) - v237);
					var v302 = 0u;
					if (max(max((abs(v296) - v299), (abs(v297) - v300)), (abs(v298) - v301)) > 0f) {
						let v303 = ((((select(0u, 2u, (v297 > v300)) | u32((v297 < (-v300)))) << 2u) | (select(0u, 2u, (v296 > v299)) | u32((v296 < (-v299))))) | ((select(0u, 2u, (v298 > v301)) | u32((v298 < (-v301)))) << 4u));
						v302 = v303;
					}
					v239 = v302;
				}
				let v304 = signature_[23u].z;
				let v305 = (signature_[23u].w != 0u);
				var v306 = 0u;
				var v307 = 0u;
				var v308 = 0u;
				if v305 {
					let v309 = signature_[21u].x;
					let v310 = v309 + v34 * 2u;
					let v311 = v304 * 2u + v34;
					let v312 = nearby_[v311];
					v306 = (vec2u(v312.x, v312.y).x & 15u);
					v307 = v84;
					v308 = v310;
				}
				let v313 = bitcast<f32>(signature_[1u].w);
				let v314 = bitcast<f32>(signature_[2u].x);
				let v315 = bitcast<f32>(signature_[2u].y);
				let v316 = bitcast<f32>(signature_[1u].x);
				let v317 = (v313 * v316);
				let v318 = (v314 * v316);
				let v319 = (v315 * v316);
				var v320 = f32();
				var v321 = f32();
				var v322 = f32();
				var v323 = true;
				if ((v306 | v239) != 0u) {
					var v324 = 0u;
					if (v239 != 0u) {
						let v325 = (v316 + bitcast<f32>(signature_[1u].y));
						let v326 = bitcast<f32>(signature_[6u].z);
						let v327 = bitcast<f32>(signature_[6u].w);
						let v328 = bitcast<f32>(signature_[7u].x);
						let v329 = (((v326 * v326) + (v327 * v327)) + (v328 * v328));
						var v330 = f32();
						var v331 = f32();
						var v332 = f32();
						var v333 = f32();
						var v334 = f32();
						var v335 = f32();
						var v336 = f32();
						var v337 = f32();
						var v338 = f32();
						var v339 = true;
						if (!((abs(v325) * v329) < 1e-20f)) {
							let v340 = sqrt(v329);
							let v341 = (v340 * (-v325));
							let v342 = (1f / v340);
							let v343 = (v326 * v342);
							let v344 = (v327 * v342);
							let v345 = (v328 * v342);
							let v346 = (abs(v341) < 0.03f);
							var v347 = f32();
							var v348 = true;
							if (!v346) {
								v347 = sin(v341);
								v348 = false;
							}
							var v349 = v347;
							if v348 {
								v349 = (v341 * (1f - ((v341 * v341) / 6f)));
							}
							let v350 = select((1f - cos(v341)), (v341 * (v349 * 0.5f)), v346);
							let v351 = bitcast<f32>(signature_[2u].w);
							let v352 = bitcast<f32>(signature_[3u].x);
							let v353 = bitcast<f32>(signature_[3u].y);
							let v354 = ((v344 * v353) - (v345 * v352));
							let v355 = ((v345 * v351) - (v343 * v353));
							let v356 = ((v343 * v352) - (v344 * v351));
							let v357 = bitcast<f32>(signature_[3u].z);
							let v358 = bitcast<f32>(signature_[3u].w);
							let v359 = bitcast<f32>(signature_[4u].x);
							let v360 = ((v344 * v359) - (v345 * v358));
							let v361 = ((v345 * v357) - (v343 * v359));
							let v362 = ((v343 * v358) - (v344 * v357));
							let v363 = bitcast<f32>(signature_[4u].y);
							let v364 = bitcast<f32>(signature_[4u].z);
							let v365 = bitcast<f32>(signature_[4u].w);
							let v366 = ((v344 * v365) - (v345 * v364));
							let v367 = ((v345 * v363) - (v343 * v365));
							let v368 = ((v343 * v364) - (v344 * v363));
							v330 = ((v365 + (v349 * v368)) + (v350 * ((v343 * v367) - (v344 * v366))));
							v331 = ((v364 + (v349 * v367)) + (v350 * ((v345 * v366) - (v343 * v368))));
							v332 = ((v363 + (v349 * v366)) + (v350 * ((v344 * v368) - (v345 * v367))));
							v333 = ((v359 + (v349 * v362)) + (v350 * ((v343 * v361) - (v344 * v360))));
							v334 = ((v358 + (v349 * v361)) + (v350 * ((v345 * v360) - (v343 * v362))));
							v335 = ((v357 + (v349 * v360)) + (v350 * ((v344 * v362) - (v345 * v361))));
							v336 = ((v351 + (v349 * v354)) + (v350 * ((v344 * v356) - (v345 * v355))));
							v337 = ((v352 + (v349 * v355)) + (v350 * ((v345 * v354) - (v343 * v356))));
							v338 = ((v353 + (v349 * v356)) + (v350 * ((v343 * v355) - (v344 * v354))));
							v339 = false;
						}
						var v369 = v338;
						var v370 = v337;
						var v371 = v336;
						var v372 = v335;
						var v373 = v334;
						var v374 = v333;
						var v375 = v332;
						var v376 = v331;
						var v377 = v330;
						if v339 {
							v369 = bitcast<f32>(signature_[3u].y);
							v370 = bitcast<f32>(signature_[3u].x);
							v371 = bitcast<f32>(signature_[2u].w);
							v372 = bitcast<f32>(signature_[3u].z);
							v373 = bitcast<f32>(signature_[3u].w);
							v374 = bitcast<f32>(signature_[4u].x);
							v375 = bitcast<f32>(signature_[4u].y);
							v376 = bitcast<f32>(signature_[4u].z);
							v377 = bitcast<f32>(signature_[4u].w);
						}
						let v378 = (v54 - (bitcast<f32>(signature_[5u].x) - (v325 * bitcast<f32>(signature_[5u].w))));
						let v379 = (v55 - (bitcast<f32>(signature_[5u].y) - (v325 * bitcast<f32>(signature_[6u].x))));
						let v380 = (v56 - (bitcast<f32>(signature_[5u].z) - (v325 * bitcast<f32>(signature_[6u].y))));
						let v381 = (((v371 * v378) + (v370 * v379)) + (v369 * v380));
						let v382 = (((v372 * v378) + (v373 * v379)) + (v374 * v380));
						let v383 = (((v375 * v378) + (v376 * v379)) + (v377 * v380));
						let v384 = bitcast<f32>(signature_[7u].y);
						let v385 = bitcast<f32>(signature_[7u].z);
						let v386 = bitcast<f32>(signature_[7u].w);
						var v387 = v239;
						var v388 = 0u;
						var v389 = u32();
						loop {
							let v390 = v387;
							let v391 = v388;
							let v392 = countTrailingZeros(v390);
							let v393 = select(0f, 1f, (v392 < 2u));
							let v394 = select(0f, 1f, ((v392 & 30u) == 2u));
							let v395 = select(0f, 1f, (v392 > 3u));
							let v396 = ((v392 & 1u) == 0u);
							let v397 = select((-v395), v395, v396);
							let v398 = select((-v394), v394, v396);
							let v399 = select((-v393), v393, v396);
							let v400 = (((v386 * v395) + ((v384 * v393) + (v385 * v394))) + ((v383 * v397) + ((v381 * v399) + (v382 * v398))));
							let v401 = ((v375 * v397) + ((v371 * v399) + (v372 * v398)));
							let v402 = ((v376 * v397) + ((v370 * v399) + (v373 * v398)));
							let v403 = ((v377 * v397) + ((v369 * v399) + (v374 * v398)));
							var v404 = 0u;
							if (v391 != 0u) {
								var v405 = v391;
								var v406 = u32();
								loop {
									let v407 = v405;
									let v408 = (v407 + 4294967295u);
									let v409 = v408 * 2u;
									let v410 = stack[v409 * 4u + 106u];
									var v411 = v407;
									var v412 = true;
									if (bitcast<f32>(v410) > v400) {
										if (v407 < 5u) {
											let v413 = v407 * 2u;
											let v414 = stack[v409 * 4u + 103u];
											let v415 = stack[v409 * 4u + 104u];
											let v416 = stack[v409 * 4u + 105u];
											let v417 = stack[v409 * 4u + 106u];
											let v418 = stack[v409 * 4u + 107u];
											let v419 = stack[v409 * 4u + 108u];
											let v420 = stack[v409 * 4u + 109u];
											let v421 = stack[v409 * 4u + 110u];
											stack[v413 * 4u + 103u] = v414;
											stack[v413 * 4u + 104u] = v415;
											stack[v413 * 4u + 105u] = v416;
											stack[v413 * 4u + 106u] = v417;
											stack[v413 * 4u + 107u] = v418;
											stack[v413 * 4u + 108u] = v419;
											stack[v413 * 4u + 109u] = v420;
											stack[v413 * 4u + 110u] = v421;
										}
										v411 = 0u;
										v412 = (v408 == 0u);
									}
									if v412 {
										v406 = v411;
										break;
									}
									else {
										v405 = v408;
										continue;
									}
								}
								v404 = v406;
							}
							if (v404 < 5u) {
								let v422 = v404 * 2u;
								stack[v422 * 4u + 103u] = bitcast<u32>(v401);
								stack[v422 * 4u + 104u] = bitcast<u32>(v402);
								stack[v422 * 4u + 105u] = bitcast<u32>(v403);
								stack[v422 * 4u + 106u] = bitcast<u32>(v400);
								stack[v422 * 4u + 107u] = 1065353216u;
								stack[v422 * 4u + 108u] = 4294967295u;
								stack[v422 * 4u + 109u] = 0u;
								stack[v422 * 4u + 110u] = 2137108966u;
							}
							let v423 = (min(v391, 4u) + 1u);
							let v424 = ((v390 + 4294967295u) & v390);
							if (v424 == 0u) {
								v389 = v423;
								break;
							}
							else {
								v387 = v424;
								v388 = v423;
								continue;
							}
						}
						v324 = v389;
					}
					let v425 = (v306 != 0u);
					var v426 = v324;
					if v425 {
						let v427 = (v306 != 1u);
						let v428 = signature_[13u].x;
						var v429 = 0u;
						var v430 = v324;
						var v431 = u32();
						loop {
							let v432 = v429;
							let v433 = v430;
							let v434 = v308 + (v432 * v307) * 2u;
							let v435 = contacts_[v434];
							let v436 = bitcast<f32>(v435.x);
							let v437 = bitcast<f32>(v435.y);
							let v438 = bitcast<f32>(v435.z);
							let v439 = bitcast<f32>(v435.w);
							let v440 = contacts_[v434 + 1u];
							let v441 = bitcast<f32>(v440.x);
							let v442 = bitcast<f32>(v440.y);
							let v443 = bitcast<f32>(v440.z);
							let v444 = (v440.w & 4095u);
							var v445 = 0f;
							if v427 {
								let v446 = v428 + v444 * 27u;
								let v447 = colliders_[v446 + 26u];
								v445 = ((bitcast<f32>(v447.y) + bitcast<f32>(v447.z)) + bitcast<f32>(v447.w));
							}
							let v448 = (v440.w >> 12u);
							let v449 = (((v441 * v441) + (v442 * v442)) + (v443 * v443));
							let v450 = (v449 > 0f);
							let v451 = (((v436 * v441) + (v437 * v442)) + (v438 * v443));
							let v452 = ((v451 < 0f) & ((v451 * v451) > (v449 * 0.85f)));
							let v453 = select(3e+38f, v445, (v445 > 0f));
							var v454 = 0u;
							if (v433 != 0u) {
								var v455 = v433;
								var v456 = u32();
								loop {
									let v457 = v455;
									let v458 = (v457 + 4294967295u);
									let v459 = v458 * 2u;
									let v460 = stack[v459 * 4u + 106u];
									var v461 = v457;
									var v462 = true;
									if (bitcast<f32>(v460) > v439) {
										if (v457 < 5u) {
											let v463 = v457 * 2u;
											let v464 = stack[v459 * 4u + 103u];
											let v465 = stack[v459 * 4u + 104u];
											let v466 = stack[v459 * 4u + 105u];
											let v467 = stack[v459 * 4u + 106u];
											let v468 = stack[v459 * 4u + 107u];
											let v469 = stack[v459 * 4u + 108u];
											let v470 = stack[v459 * 4u + 109u];
											let v471 = stack[v459 * 4u + 110u];
											stack[v463 * 4u + 103u] = v464;
											stack[v463 * 4u + 104u] = v465;
											stack[v463 * 4u + 105u] = v466;
											stack[v463 * 4u + 106u] = v467;
											stack[v463 * 4u + 107u] = v468;
											stack[v463 * 4u + 108u] = v469;
											stack[v463 * 4u + 109u] = v470;
											stack[v463 * 4u + 110u] = v471;
										}
										v461 = 0u;
										v462 = (v458 == 0u);
									}
									if v462 {
										v456 = v461;
										break;
									}
									else {
										v455 = v458;
										continue;
									}
								}
								v454 = v456;
							}
							if (v454 < 5u) {
								let v472 = v454 * 2u;
								stack[v472 * 4u + 103u] = bitcast<u32>(v436);
								stack[v472 * 4u + 104u] = bitcast<u32>(v437);
								stack[v472 * 4u + 105u] = bitcast<u32>(v438);
								stack[v472 * 4u + 106u] = bitcast<u32>(v439);
								stack[v472 * 4u + 107u] = 1065353216u;
								stack[v472 * 4u + 108u] = v444;
								stack[v472 * 4u + 109u] = ((select(0u, 1048576u, v450) | v448) | select(0u, 2097152u, v452));
								stack[v472 * 4u + 110u] = bitcast<u32>(v453);
							}
							let v473 = (min(v433, 4u) + 1u);
							let v474 = (v432 + 1u);
							if (v474 == v306) {
								v431 = v473;
								break;
							}
							else {
								v429 = v474;
								v430 = v473;
								continue;
							}
						}
						v426 = v431;
					}
					stack[102u] = v426;
					let v475 = (v426 > 1u);
					if ((v306 != 0u) & v475) {
						var v476 = 0u;
						loop {
							let v477 = v476;
							let v478 = v477 * 2u;
							let v479 = stack[v478 * 4u + 106u];
							stack[v477 * 4u] = bitcast<u32>(bitcast<f32>(v479));
							let v480 = stack[v478 * 4u + 103u];
							let v481 = stack[v478 * 4u + 104u];
							let v482 = stack[v478 * 4u + 105u];
							stack[v477 * 4u + 1u] = v480;
							stack[v477 * 4u + 2u] = v481;
							stack[v477 * 4u + 3u] = v482;
							let v483 = (v477 + 1u);
							if (v483 == v426) {
								break;
							}
							else {
								v476 = v483;
								continue;
							}
						}
						let v484 = stack[0u];
						let v485 = bitcast<f32>(v484);
						var v486 = 0u;
						loop {
							let v487 = v486;
							let v488 = stack[v487 * 4u];
							let v489 = stack[v487 * 4u + 1u];
							let v490 = bitcast<f32>(v489);
							let v491 = stack[v487 * 4u + 2u];
							let v492 = bitcast<f32>(v491);
							let v493 = stack[v487 * 4u + 3u];
							let v494 = bitcast<f32>(v493);
							var v495 = v494;
							var v496 = v492;
							var v497 = v490;
							var v498 = bitcast<f32>(v488);
							var v499 = 0u;
							var v500 = f32();
							var v501 = f32();
							var v502 = f32();
							var v503 = f32();
							loop {
								let v504 = v495;
								let v505 = v496;
								let v506 = v497;
								let v507 = v498;
								let v508 = v499;
								let v509 = stack[v508 * 4u + 1u];
								let v510 = bitcast<f32>(v509);
								let v511 = stack[v508 * 4u + 2u];
								let v512 = bitcast<f32>(v511);
								let v513 = stack[v508 * 4u + 3u];
								let v514 = bitcast<f32>(v513);
								let v515 = min(max((((((v490 * v510) + (v492 * v512)) + (v494 * v514)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v516 = v507;
								var v517 = v506;
								var v518 = v505;
								var v519 = v504;
								if (!((v508 == v487) | (v515 == 0f))) {
									let v520 = stack[v508 * 4u];
									let v521 = bitcast<f32>(v520);
									let v522 = (max((v485 * (1f - (((v506 * v510) + (v505 * v512)) + (v504 * v514)))), 0f) + 1e-09f);
									let v523 = min(max(((((v507 - v521) * 0.5f) / v522) + 0.5f), 0f), 1f);
									let v524 = (v515 * v523);
									let v525 = (v506 + ((v510 - v506) * v524));
									let v526 = (v505 + ((v512 - v505) * v524));
									let v527 = (v504 + ((v514 - v504) * v524));
									let v528 = inverseSqrt((((v527 * v527) + ((v525 * v525) + (v526 * v526))) + 1e-30f));
									v516 = (v507 + (v524 * ((v521 - v507) - (v522 * (1f - v523)))));
									v517 = (v528 * v525);
									v518 = (v528 * v526);
									v519 = (v528 * v527);
								}
								let v529 = (v508 + 1u);
								if (v529 == v426) {
									v500 = v516;
									v501 = v517;
									v502 = v518;
									v503 = v519;
									break;
								}
								else {
									v495 = v519;
									v496 = v518;
									v497 = v517;
									v498 = v516;
									v499 = v529;
									continue;
								}
							}
							let v530 = v487 * 2u;
							stack[v530 * 4u + 106u] = bitcast<u32>(v500);
							stack[v530 * 4u + 103u] = bitcast<u32>(v501);
							stack[v530 * 4u + 104u] = bitcast<u32>(v502);
							stack[v530 * 4u + 105u] = bitcast<u32>(v503);
							let v531 = (v487 + 1u);
							if (v531 == v426) {
								break;
							}
							else {
								v486 = v531;
								continue;
							}
						}
					}
					if v475 {
						var v532 = 1u;
						loop {
							let v533 = v532;
							let v534 = v533 * 2u;
							let v535 = stack[v534 * 4u + 107u];
							let v536 = stack[v534 * 4u + 103u];
							let v537 = bitcast<f32>(v536);
							let v538 = stack[v534 * 4u + 104u];
							let v539 = bitcast<f32>(v538);
							let v540 = stack[v534 * 4u + 105u];
							let v541 = bitcast<f32>(v540);
							var v542 = bitcast<f32>(v535);
							var v543 = 0u;
							var v544 = f32();
							loop {
								let v545 = v542;
								let v546 = v543;
								let v547 = v546 * 2u;
								let v548 = stack[v547 * 4u + 103u];
								let v549 = stack[v547 * 4u + 104u];
								let v550 = stack[v547 * 4u + 105u];
								let v551 = (v545 * (1f - min(max((((((v537 * bitcast<f32>(v548)) + (v539 * bitcast<f32>(v549))) + (v541 * bitcast<f32>(v550))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v552 = (v546 + 1u);
								if (v552 == v533) {
									v544 = v551;
									break;
								}
								else {
									v542 = v551;
									v543 = v552;
									continue;
								}
							}
							stack[v534 * 4u + 107u] = bitcast<u32>(v544);
							let v553 = (v533 + 1u);
							if (v553 == v426) {
								break;
							}
							else {
								v532 = v553;
								continue;
							}
						}
					}
					let v554 = (v74 * bitcast<f32>(materials_[v66 + 1u].y));
					let v555 = ((v76 * 0.5f) / v46);
					let v556 = (v50 * v50);
					let v557 = ((v556 * v316) / (v47 * bitcast<f32>(materials_[v66 + 1u].x)));
					let v558 = motion_[v60];
					var v559 = v227;
					var v560 = v226;
					var v561 = v225;
					var v562 = v230;
					var v563 = v229;
					var v564 = v228;
					var v565 = v426;
					if ((v558.w & 268435456u) != 0u) {
						var v566 = 0u;
						var v567 = 0u;
						var v568 = 0u;
						if v305 {
							let v569 = signature_[21u].x;
							let v570 = v569 + v34 * 2u;
							let v571 = v304 * 2u + v34;
							let v572 = nearby_[v571];
							v566 = (vec2u(v572.x, v572.y).x & 15u);
							v567 = v84;
							v568 = v570;
						}
						let v573 = (v46 * 4.6f);
						let v574 = neighbor_count_[v38];
						let v575 = (v574 & 1073741823u);
						var v576 = v227;
						var v577 = v226;
						var v578 = v225;
						var v579 = v230;
						var v580 = v229;
						var v581 = v228;
						var v582 = v426;
						if ((v574 != 4294967295u) & (v575 != 0u)) {
							let v583 = (v566 != 0u);
							let v584 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v585 = signature_[21u].x;
							let v586 = signature_[13u].x;
							let v587 = signature_[15u].x;
							let v588 = v78 * 4u + v34;
							var v589 = 0u;
							var v590 = 0u;
							var v591 = 0u;
							var v592 = 0u;
							var v593 = 0u;
							var v594 = 0u;
							var v595 = 0u;
							var v596 = v227;
							var v597 = v226;
							var v598 = v225;
							var v599 = v230;
							var v600 = v229;
							var v601 = v228;
							var v602 = f32();
							var v603 = f32();
							var v604 = f32();
							var v605 = f32();
							var v606 = f32();
							var v607 = f32();
							loop {
								let v608 = v589;
								let v609 = v590;
								let v610 = v591;
								let v611 = v592;
								let v612 = v593;
								let v613 = v594;
								let v614 = v595;
								let v615 = v596;
								let v616 = v597;
								let v617 = v598;
								let v618 = v599;
								let v619 = v600;
								let v620 = v601;
								let v621 = (v614 / 6u);
								var v622 = v613;
								var v623 = v612;
								var v624 = v611;
								var v625 = v610;
								var v626 = v609;
								var v627 = v608;
								if ((v621 * 4294967290u) == (0u - v614)) {
									let v628 = v79 + (v621 * v84);
									let v629 = neighbors_[v628 * 4u];
									let v630 = neighbors_[v628 * 4u + 1u];
									let v631 = neighbors_[v628 * 4u + 2u];
									let v632 = neighbors_[v628 * 4u + 3u];
									var v633 = 0u;
									if v85 {
										let v634 = v588 + ((v621 + v584) * v84);
										let v635 = neighbors_[v634];
										v633 = v635;
									}
									let v636 = (v629 & 2097151u);
									let v637 = (rotate_in(v630, v629, 11u) & 2097151u);
									let v638 = (v630 >> 10u);
									let v639 = (v631 & 2097151u);
									let v640 = (rotate_in(v632, v631, 11u) & 2097151u);
									let v641 = (v632 >> 10u);
									var v642 = v641;
									var v643 = v640;
									var v644 = v639;
									var v645 = v638;
									var v646 = v637;
									var v647 = v636;
									if (v633 != 0u) {
										v642 = (((v633 << 1u) & 31457280u) | v641);
										v643 = (((v633 << 5u) & 31457280u) | v640);
										v644 = (((v633 << 9u) & 31457280u) | v639);
										v645 = (((v633 << 13u) & 31457280u) | v638);
										v646 = (((v633 << 17u) & 31457280u) | v637);
										v647 = (((v633 << 21u) & 31457280u) | v636);
									}
									v622 = v642;
									v623 = v643;
									v624 = v644;
									v625 = v645;
									v626 = v646;
									v627 = v647;
								}
								let v648 = v51 + v627;
								let v649 = pressure_point_[v648];
								let v650 = (bitcast<f32>(v649.x) - v54);
								let v651 = (bitcast<f32>(v649.y) - v55);
								let v652 = (bitcast<f32>(v649.z) - v56);
								var v653 = 0u;
								var v654 = 0u;
								var v655 = 0u;
								if v305 {
									let v656 = v304 * 2u + v627;
									let v657 = v585 + v627 * 2u;
									let v658 = nearby_[v656];
									v653 = (vec2u(v658.x, v658.y).x & 15u);
									v654 = v84;
									v655 = v657;
								}
								var v659 = 1f;
								var v660 = 0f;
								var v661 = 0f;
								var v662 = 0f;
								var v663 = 0f;
								var v664 = 0f;
								var v665 = 0f;
								var v666 = 0u;
								var v667 = 0f;
								var v668 = 0f;
								var v669 = 0f;
								if v583 {
									let v670 = (v653 != 0u);
									var v671 = 0u;
									var v672 = 1f;
									var v673 = 0f;
									var v674 = 0f;
									var v675 = 0f;
									var v676 = 0f;
									var v677 = 0f;
									var v678 = 0f;
									var v679 = 0u;
									var v680 = 0f;
									var v681 = 0f;
									var v682 = 0f;
									var v683 = f32();
									var v684 = f32();
									var v685 = f32();
									var v686 = u32();
									var v687 = f32();
									var v688 = f32();
									var v689 = f32();
									var v690 = f32();
									var v691 = f32();
									var v692 = f32();
									var v693 = f32();
									loop {
										let v694 = v671;
										let v695 = v672;
										let v696 = v673;
										let v697 = v674;
										let v698 = v675;
										let v699 = v676;
										let v700 = v677;
										let v701 = v678;
										let v702 = v679;
										let v703 = v680;
										let v704 = v681;
										let v705 = v682;
										let v706 = v568 + (v694 * v567) * 2u;
										let v707 = contacts_[v706];
										let v708 = bitcast<f32>(v707.x);
										let v709 = bitcast<f32>(v707.y);
										let v710 = bitcast<f32>(v707.z);
										let v711 = bitcast<f32>(v707.w);
										let v712 = contacts_[v706 + 1u];
										let v713 = bitcast<f32>(v712.x);
										let v714 = bitcast<f32>(v712.y);
										let v715 = bitcast<f32>(v712.z);
										var v716 = v705;
										var v717 = v704;
										var v718 = v703;
										var v719 = v702;
										var v720 = v701;
										var v721 = v700;
										var v722 = v699;
										var v723 = v698;
										var v724 = v697;
										var v725 = v696;
										var v726 = v695;
										if v670 {
											var v727 = 0u;
											var v728 = v695;
											var v729 = v696;
											var v730 = v697;
											var v731 = v698;
											var v732 = v699;
											var v733 = v700;
											var v734 = v701;
											var v735 = v702;
											var v736 = v703;
											var v737 = v704;
											var v738 = v705;
											var v739 = f32();
											var v740 = f32();
											var v741 = f32();
											var v742 = u32();
											var v743 = f32();
											var v744 = f32();
											var v745 = f32();
											var v746 = f32();
											var v747 = f32();
											var v748 = f32();
											var v749 = f32();
											loop {
												let v750 = v727;
												let v751 = v728;
												let v752 = v729;
												let v753 = v730;
												let v754 = v731;
												let v755 = v732;
												let v756 = v733;
												let v757 = v734;
												let v758 = v735;
												let v759 = v736;
												let v760 = v737;
												let v761 = v738;
												let v762 = v655 + (v750 * v654) * 2u;
												let v763 = contacts_[v762];
												let v764 = bitcast<f32>(v763.x);
												let v765 = bitcast<f32>(v763.y);
												let v766 = bitcast<f32>(v763.z);
												let v767 = bitcast<f32>(v763.w);
												let v768 = (((v708 * v764) + (v709 * v765)) + (v710 * v766));
												var v769 = v761;
												var v770 = v760;
												var v771 = v759;
												var v772 = v758;
												var v773 = v757;
												var v774 = v756;
												var v775 = v755;
												var v776 = v754;
												var v777 = v753;
												var v778 = v752;
												var v779 = v751;
												if ((!(((v711 + v767) + (((v650 * (v708 - v764)) + (v651 * (v709 - v765))) + (v652 * (v710 - v766)))) >= 0f)) & (!(min(v711, v767) <= 0f))) {
													let v780 = contacts_[v762 + 1u];
													var v781 = v751;
													var v782 = v752;
													var v783 = v753;
													var v784 = v754;
													var v785 = v755;
													var v786 = v756;
													var v787 = v757;
													var v788 = v758;
													var v789 = v759;
													var v790 = v760;
													var v791 = v761;
													if ((((v780.w ^ v712.w) & 4095u) == 0u) & (v768 < v751)) {
														v781 = v768;
														v782 = v708;
														v783 = v709;
														v784 = v710;
														v785 = v713;
														v786 = v714;
														v787 = v715;
														v788 = v712.w;
														v789 = v764;
														v790 = v765;
														v791 = v766;
													}
													v769 = v791;
													v770 = v790;
													v771 = v789;
													v772 = v788;
													v773 = v787;
													v774 = v786;
													v775 = v785;
													v776 = v784;
													v777 = v783;
													v778 = v782;
													v779 = v781;
												}
												let v792 = (v750 + 1u);
												if (v792 == v653) {
													v739 = v769;
													v740 = v770;
													v741 = v771;
													v742 = v772;
													v743 = v773;
													v744 = v774;
													v745 = v775;
													v746 = v776;
													v747 = v777;
													v748 = v778;
													v749 = v779;
													break;
												}
												else {
													v727 = v792;
													v728 = v779;
													v729 = v778;
													v730 = v777;
													v731 = v776;
													v732 = v775;
													v733 = v774;
													v734 = v773;
													v735 = v772;
													v736 = v771;
													v737 = v770;
													v738 = v769;
													continue;
												}
											}
											v716 = v739;
											v717 = v740;
											v718 = v741;
											v719 = v742;
											v720 = v743;
											v721 = v744;
											v722 = v745;
											v723 = v746;
											v724 = v747;
											v725 = v748;
											v726 = v749;
										}
										let v793 = (v694 + 1u);
										if (v793 == v566) {
											v683 = v716;
											v684 = v717;
											v685 = v718;
											v686 = v719;
											v687 = v720;
											v688 = v721;
											v689 = v722;
											v690 = v723;
											v691 = v724;
											v692 = v725;
											v693 = v726;
											break;
										}
										else {
											v671 = v793;
											v672 = v726;
											v673 = v725;
											v674 = v724;
											v675 = v723;
											v676 = v722;
											v677 = v721;
											v678 = v720;
											v679 = v719;
											v680 = v718;
											v681 = v717;
											v682 = v716;
											continue;
										}
									}
									v659 = v693;
									v660 = v692;
									v661 = v691;
									v662 = v690;
									v663 = v689;
									v664 = v688;
									v665 = v687;
									v666 = (v686 & 4095u);
									v667 = v685;
									v668 = v684;
									v669 = v683;
								}
								var v794 = v620;
								var v795 = v619;
								var v796 = v618;
								var v797 = v617;
								var v798 = v616;
								var v799 = v615;
								if (!(v659 >= (-0.05f))) {
									let v800 = min(max((((-0.05f) - v659) * 1.6666667f), 0f), 1f);
									let v801 = max((1f - (sqrt((((v650 * v650) + (v651 * v651)) + (v652 * v652))) / v573)), 0f);
									let v802 = (v667 - (v660 * v659));
									let v803 = (v668 - (v661 * v659));
									let v804 = (v669 - (v662 * v659));
									let v805 = ((v665 * v662) + ((v664 * v661) + (v663 * v660)));
									let v806 = ((v665 * v804) + ((v663 * v802) + (v664 * v803)));
									let v807 = (v805 * v805);
									let v808 = (0.5f - v801);
									let v809 = (v801 * v801);
									let v810 = ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v811 = ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v812 = ((v809 * v811) * ((v800 * v800) * (-(3f - (v800 * 2f)))));
									let v813 = (v573 * (v573 * (((v801 * v809) * ((v808 * v810) + 1.4623327f)) * (((v800 * 6f) * (1f - v800)) * 1.6666667f))));
									let v814 = (((v802 * v807) + (v663 * v806)) * v813);
									let v815 = (((v803 * v807) + (v664 * v806)) * v813);
									let v816 = (((v804 * v807) + (v665 * v806)) * v813);
									let v817 = pressure_point_[v648];
									let v818 = bitcast<f32>(v817.w);
									let v819 = (v555 * (v58 + (bitcast<f32>(materials_[v66].x) * (v818 * min(max(((v818 * 4f) + 3f), 0f), 1f)))));
									let v820 = ((v650 * v812) + v814);
									let v821 = ((v651 * v812) + v815);
									let v822 = ((v652 * v812) + v816);
									let v823 = (v620 + (v820 * v819));
									let v824 = (v619 + (v821 * v819));
									let v825 = (v618 + (v822 * v819));
									let v826 = (v617 + (v555 * v820));
									let v827 = (v616 + (v555 * v821));
									let v828 = (v615 + (v555 * v822));
									let v829 = (bitcast<f32>(materials_[v66 + 1u].x) * (v557 * (-v819)));
									let v830 = (v814 * v829);
									let v831 = (v815 * v829);
									let v832 = (v816 * v829);
									let v833 = v586 + v666 * 27u;
									let v834 = colliders_[v833 + 24u];
									let v835 = bitcast<f32>(v834.z);
									if (!(v835 == 0f)) {
										if (!(((v832 * v832) + ((v830 * v830) + (v831 * v831))) == 0f)) {
											let v836 = colliders_[v833 + 21u];
											let v837 = colliders_[v833 + 22u];
											let v838 = (v54 - bitcast<f32>(v836.w));
											let v839 = (v55 - bitcast<f32>(v837.x));
											let v840 = (v56 - bitcast<f32>(v837.y));
											let v841 = (1f / v835);
											let v842 = (v841 * ((v831 * v840) - (v832 * v839)));
											let v843 = (v841 * ((v832 * v838) - (v830 * v840)));
											let v844 = (v841 * ((v830 * v839) - (v831 * v838)));
											let v845 = v587 * 2u + v666 * 31u;
											let v846 = wide_from_float(min(max((v830 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v847 = u32(atomicAdd(&impulse_sums_[v845 * 2u], i32(v846.x)));
											let v848 = (u32((v847 > (v846.x ^ 4294967295u))) + vec2u(v846.y >> 0u, 0u).x);
											if (v848 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 1u], i32(v848));
											}
											let v849 = wide_from_float(min(max((v831 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v850 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 2u], i32(v849.x)));
											let v851 = (u32((v850 > (v849.x ^ 4294967295u))) + vec2u(v849.y >> 0u, 0u).x);
											if (v851 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 3u], i32(v851));
											}
											let v852 = wide_from_float(min(max((v832 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v853 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 4u], i32(v852.x)));
											let v854 = (u32((v853 > (v852.x ^ 4294967295u))) + vec2u(v852.y >> 0u, 0u).x);
											if (v854 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 5u], i32(v854));
											}
											let v855 = wide_from_float(min(max((v842 * 16777216f), (-1e+15f)), 1e+15f));
											let v856 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 6u], i32(v855.x)));
											let v857 = (u32((v856 > (v855.x ^ 4294967295u))) + vec2u(v855.y >> 0u, 0u).x);
											if (v857 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 7u], i32(v857));
											}
											let v858 = wide_from_float(min(max((v843 * 16777216f), (-1e+15f)), 1e+15f));
											let v859 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 8u], i32(v858.x)));
											let v860 = (u32((v859 > (v858.x ^ 4294967295u))) + vec2u(v858.y >> 0u, 0u).x);
											if (v860 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 9u], i32(v860));
											}
											let v861 = wide_from_float(min(max((v844 * 16777216f), (-1e+15f)), 1e+15f));
											let v862 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 10u], i32(v861.x)));
											let v863 = (u32((v862 > (v861.x ^ 4294967295u))) + vec2u(v861.y >> 0u, 0u).x);
											if (v863 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 11u], i32(v863));
											}
										}
									}
									v794 = v823;
									v795 = v824;
									v796 = v825;
									v797 = v826;
									v798 = v827;
									v799 = v828;
								}
								let v864 = (v614 + 1u);
								if (v864 == v575) {
									v602 = v794;
									v603 = v795;
									v604 = v796;
									v605 = v797;
									v606 = v798;
									v607 = v799;
									break;
								}
								else {
									v589 = v626;
									v590 = v625;
									v591 = v624;
									v592 = v623;
									v593 = v622;
									v594 = v34;
									v595 = v864;
									v596 = v799;
									v597 = v798;
									v598 = v797;
									v599 = v796;
									v600 = v795;
									v601 = v794;
									continue;
								}
							}
							let v865 = stack[102u];
							v576 = v607;
							v577 = v606;
							v578 = v605;
							v579 = v604;
							v580 = v603;
							v581 = v602;
							v582 = v865;
						}
						v559 = v576;
						v560 = v577;
						v561 = v578;
						v562 = v579;
						v563 = v580;
						v564 = v581;
						v565 = v582;
					}
					let v866 = bitcast<f32>(materials_[v66].x);
					let v867 = 0u * 0x01010101u;
					local1[0u] = v867;
					local1[1u] = v867;
					local1[2u] = v867;
					local1[3u] = v867;
					local1[4u] = v867;
					local1[5u] = v867;
					local1[6u] = v867;
					local1[7u] = v867;
					let v868 = 0u * 0x01010101u;
					local0[0u] = v868;
					local0[1u] = v868;
					local0[2u] = v868;
					local0[3u] = v868;
					local0[4u] = v868;
					local0[5u] = v868;
					local0[6u] = v868;
					local0[7u] = v868;
					let v869 = (v565 != 0u);
					var v870 = 0f;
					var v871 = 0f;
					var v872 = 0f;
					var v873 = 0f;
					var v874 = 0f;
					var v875 = 0f;
					if v869 {
						let v876 = (v46 * 6.4f);
						let v877 = (v876 * v876);
						let v878 = (v46 * 4.6f);
						let v879 = (1f / v878);
						let v880 = (signature_[13u].z != 0u);
						let v881 = ((signature_[17u].x + 5u) / 6u);
						let v882 = v78 + u32(i32(((v84 << 2u) * v881)) >> 2u);
						let v883 = v882 * 4u + v34;
						let v884 = (v881 << 2u);
						let v885 = signature_[21u].z;
						let v886 = v885 + v84;
						let v887 = (v58 * 2f);
						let v888 = v78 * 4u + v34;
						var v889 = 0f;
						var v890 = 0f;
						var v891 = 0f;
						var v892 = 0f;
						var v893 = 1u;
						var v894 = 0f;
						var v895 = 0f;
						var v896 = f32();
						var v897 = f32();
						var v898 = f32();
						var v899 = f32();
						var v900 = f32();
						var v901 = f32();
						loop {
							let v902 = v889;
							let v903 = v890;
							let v904 = v891;
							let v905 = v892;
							let v906 = v893;
							let v907 = v894;
							let v908 = v895;
							let v909 = countTrailingZeros(v906);
							let v910 = (v906 != 0u);
							var v911 = 1f;
							var v912 = 0f;
							var v913 = 0f;
							var v914 = 0f;
							var v915 = 0f;
							var v916 = v909;
							var v917 = 0f;
							if v910 {
								var v918 = v906;
								var v919 = 0f;
								var v920 = v909;
								var v921 = 0f;
								var v922 = 0f;
								var v923 = 0f;
								var v924 = 0f;
								var v925 = 1f;
								var v926 = u32();
								var v927 = f32();
								var v928 = f32();
								var v929 = f32();
								var v930 = f32();
								var v931 = f32();
								var v932 = f32();
								loop {
									let v933 = v918;
									let v934 = v919;
									let v935 = v920;
									let v936 = v921;
									let v937 = v922;
									let v938 = v923;
									let v939 = v924;
									let v940 = v925;
									let v941 = countTrailingZeros(v933);
									let v942 = v941 * 2u;
									let v943 = stack[v942 * 4u + 103u];
									let v944 = bitcast<f32>(v943);
									let v945 = stack[v942 * 4u + 104u];
									let v946 = bitcast<f32>(v945);
									let v947 = stack[v942 * 4u + 105u];
									let v948 = bitcast<f32>(v947);
									let v949 = stack[v942 * 4u + 106u];
									let v950 = stack[v942 * 4u + 107u];
									let v951 = bitcast<f32>(v950);
									let v952 = stack[v942 * 4u + 108u];
									let v953 = stack[v942 * 4u + 110u];
									let v954 = bitcast<f32>(v953);
									let v955 = max(bitcast<f32>(v949), 0f);
									let v956 = (1u << v941);
									var v957 = v955;
									var v958 = v940;
									if (v956 != v906) {
										var v959 = (v956 ^ v906);
										var v960 = v955;
										var v961 = v940;
										var v962 = f32();
										var v963 = f32();
										loop {
											let v964 = v959;
											let v965 = v960;
											let v966 = v961;
											let v967 = countTrailingZeros(v964);
											let v968 = v967 * 2u;
											let v969 = stack[v968 * 4u + 103u];
											let v970 = stack[v968 * 4u + 104u];
											let v971 = stack[v968 * 4u + 105u];
											let v972 = stack[v968 * 4u + 106u];
											let v973 = max((-(((v944 * bitcast<f32>(v969)) + (v946 * bitcast<f32>(v970))) + (v948 * bitcast<f32>(v971)))), 0f);
											let v974 = (v965 + (max(bitcast<f32>(v972), 0f) * v973));
											let v975 = select(v966, (v966 * (v973 + 1f)), (v967 > v941));
											let v976 = ((v964 + 4294967295u) & v964);
											if (v976 == 0u) {
												v962 = v974;
												v963 = v975;
												break;
											}
											else {
												v959 = v976;
												v960 = v974;
												v961 = v975;
												continue;
											}
										}
										v957 = v962;
										v958 = v963;
									}
									let v977 = (v951 * v958);
									let v978 = (v957 * 4f);
									let v979 = (v939 + (v955 * v978));
									let v980 = (v938 + (v944 * v978));
									let v981 = (v937 + (v946 * v978));
									let v982 = (v936 + (v948 * v978));
									var v983 = true;
									if (v933 != v906) {
										let v984 = v935 * 2u;
										let v985 = stack[v984 * 4u + 110u];
										let v986 = bitcast<f32>(v985);
										var v987 = bool();
										var v988 = true;
										if (v954 == v986) {
											let v989 = stack[v984 * 4u + 108u];
											var v990 = bool();
											var v991 = true;
											if (v952 != v989) {
												v990 = (v952 < v989);
												v991 = false;
											}
											var v992 = v990;
											if v991 {
												let v993 = stack[v984 * 4u + 103u];
												let v994 = stack[v984 * 4u + 104u];
												let v995 = stack[v984 * 4u + 105u];
												v992 = (((((v944 - bitcast<f32>(v993)) * 0.31f) - (v946 - bitcast<f32>(v994))) + ((v948 - bitcast<f32>(v995)) * 0.57f)) > 0f);
											}
											v987 = v992;
											v988 = false;
										}
										var v996 = v987;
										if v988 {
											v996 = (v954 < v986);
										}
										v983 = v996;
									}
									var v997 = v935;
									var v998 = v934;
									if v983 {
										v997 = v941;
										v998 = v978;
									}
									let v999 = ((v933 + 4294967295u) & v933);
									if (v999 == 0u) {
										v926 = v997;
										v927 = v998;
										v928 = v977;
										v929 = v979;
										v930 = v980;
										v931 = v981;
										v932 = v982;
										break;
									}
									else {
										v918 = v999;
										v919 = v998;
										v920 = v997;
										v921 = v982;
										v922 = v981;
										v923 = v980;
										v924 = v979;
										v925 = v977;
										continue;
									}
								}
								v911 = v928;
								v912 = v929;
								v913 = v930;
								v914 = v931;
								v915 = v932;
								v916 = v926;
								v917 = v927;
							}
							var v1000 = v907;
							var v1001 = v908;
							var v1002 = v905;
							var v1003 = v904;
							var v1004 = v903;
							var v1005 = v902;
							if ((v911 > 0.01f) & (v912 < v877)) {
								let v1006 = v916 * 2u;
								let v1007 = stack[v1006 * 4u + 103u];
								let v1008 = bitcast<f32>(v1007);
								let v1009 = stack[v1006 * 4u + 104u];
								let v1010 = bitcast<f32>(v1009);
								let v1011 = stack[v1006 * 4u + 105u];
								let v1012 = bitcast<f32>(v1011);
								let v1013 = stack[v1006 * 4u + 106u];
								let v1014 = bitcast<f32>(v1013);
								var v1015 = u32();
								var v1016 = f32();
								var v1017 = f32();
								var v1018 = f32();
								var v1019 = f32();
								var v1020 = f32();
								var v1021 = f32();
								var v1022 = f32();
								var v1023 = f32();
								var v1024 = f32();
								var v1025 = f32();
								var v1026 = true;
								if v880 {
									let v1027 = stack[v1006 * 4u + 109u];
									let v1028 = ((v1027 & 2097152u) == 0u);
									let v1029 = (!v1028);
									let v1030 = select(2f, 0.87f, v1028);
									let v1031 = neighbor_count_[v38];
									let v1032 = select((v1031 & 1073741823u), 0u, (v1031 == 4294967295u));
									let v1033 = neighbors_[v79 * 4u];
									let v1034 = neighbors_[v79 * 4u + 1u];
									let v1035 = neighbors_[v79 * 4u + 2u];
									let v1036 = neighbors_[v79 * 4u + 3u];
									var v1037 = 0u;
									if v85 {
										let v1038 = neighbors_[v883];
										v1037 = v1038;
									}
									var v1039 = 0u;
									var v1040 = 0u;
									var v1041 = 0f;
									var v1042 = 0f;
									var v1043 = 0f;
									var v1044 = 0f;
									var v1045 = 0f;
									var v1046 = 0f;
									var v1047 = 0f;
									var v1048 = 0f;
									var v1049 = 0f;
									var v1050 = 0f;
									if (v1032 != 0u) {
										let v1051 = ((v1032 + 4294967295u) / 6u);
										let v1052 = (v1051 + 1u);
										var v1053 = v1033;
										var v1054 = v1034;
										var v1055 = v1035;
										var v1056 = v1036;
										var v1057 = 0u;
										var v1058 = 1u;
										var v1059 = v1037;
										var v1060 = 0u;
										var v1061 = 0f;
										var v1062 = 0f;
										var v1063 = 0f;
										var v1064 = 0f;
										var v1065 = 0f;
										var v1066 = 0f;
										var v1067 = 0f;
										var v1068 = 0f;
										var v1069 = 0f;
										var v1070 = 0f;
										var v1071 = u32();
										var v1072 = f32();
										var v1073 = f32();
										var v1074 = f32();
										var v1075 = f32();
										var v1076 = f32();
										var v1077 = f32();
										var v1078 = f32();
										var v1079 = f32();
										var v1080 = f32();
										var v1081 = f32();
										loop {
											let v1082 = v1053;
											let v1083 = v1054;
											let v1084 = v1055;
											let v1085 = v1056;
											let v1086 = v1057;
											let v1087 = v1058;
											let v1088 = v1059;
											let v1089 = v1060;
											let v1090 = v1061;
											let v1091 = v1062;
											let v1092 = v1063;
											let v1093 = v1064;
											let v1094 = v1065;
											let v1095 = v1066;
											let v1096 = v1067;
											let v1097 = v1068;
											let v1098 = v1069;
											let v1099 = v1070;
											let v1100 = (v1082 & 2097151u);
											let v1101 = (rotate_in(v1083, v1082, 11u) & 2097151u);
											let v1102 = (v1083 >> 10u);
											let v1103 = (v1084 & 2097151u);
											let v1104 = (rotate_in(v1085, v1084, 11u) & 2097151u);
											let v1105 = (v1085 >> 10u);
											var v1106 = v1100;
											var v1107 = v1101;
											var v1108 = v1102;
											var v1109 = v1103;
											var v1110 = v1104;
											var v1111 = v1105;
											if (v1088 != 0u) {
												v1106 = (((v1088 << 21u) & 31457280u) | v1100);
												v1107 = (((v1088 << 17u) & 31457280u) | v1101);
												v1108 = (((v1088 << 13u) & 31457280u) | v1102);
												v1109 = (((v1088 << 9u) & 31457280u) | v1103);
												v1110 = (((v1088 << 5u) & 31457280u) | v1104);
												v1111 = (((v1088 << 1u) & 31457280u) | v1105);
											}
											let v1112 = (v1086 + 6u);
											var v1113 = v1082;
											var v1114 = v1083;
											var v1115 = v1084;
											var v1116 = v1085;
											var v1117 = v1088;
											if (v1112 < v1032) {
												let v1118 = v79 + (v1087 * v84);
												let v1119 = neighbors_[v1118 * 4u];
												let v1120 = neighbors_[v1118 * 4u + 1u];
												let v1121 = neighbors_[v1118 * 4u + 2u];
												let v1122 = neighbors_[v1118 * 4u + 3u];
												var v1123 = 0u;
												if v85 {
													let v1124 = v888 + ((v1087 + v884) * v84);
													let v1125 = neighbors_[v1124];
													v1123 = v1125;
												}
												v1113 = v1119;
												v1114 = v1120;
												v1115 = v1121;
												v1116 = v1122;
												v1117 = v1123;
											}
											let v1126 = v51 + v1106;
											let v1127 = pressure_point_[v1126];
											let v1128 = bitcast<f32>(v1127.w);
											let v1129 = (bitcast<f32>(v1127.x) - v54);
											let v1130 = (bitcast<f32>(v1127.y) - v55);
											let v1131 = (bitcast<f32>(v1127.z) - v56);
											let v1132 = v885 + v1106;
											let v1133 = nearest_walls_[v1132];
											let v1134 = bitcast<f32>(v1133.x);
											let v1135 = bitcast<f32>(v1133.y);
											let v1136 = bitcast<f32>(v1133.z);
											let v1137 = bitcast<f32>(v1133.w);
											let v1138 = (((v1008 * v1129) + (v1010 * v1130)) + (v1012 * v1131));
											let v1139 = select(0f, 1f, ((((v1008 * v1134) + (v1010 * v1135)) + (v1012 * v1136)) > v1030));
											let v1140 = max(v1139, select(0f, 1f, ((((v1134 * v1134) + (v1135 * v1135)) + (v1136 * v1136)) < 0.5f)));
											var v1141 = v1089;
											if (v1140 < 1f) {
												stack[v1089] = v1106;
												v1141 = (v1089 + 1u);
											}
											let v1142 = (v1137 - (v1014 + v1138));
											let v1143 = max(v1142, (v1142 * v1139));
											let v1144 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1129 * (v913 + v1129)) + (v1130 * (v914 + v1130))) + (v1131 * (v915 + v1131)))) + (v917 * v1143)), 0f)))), 0f), 1f);
											let v1145 = (0.5f - v1144);
											let v1146 = ((v1145 * ((v1145 * ((v1145 * ((v1145 * ((v1145 * ((v1145 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1147 = (v1140 * ((v1144 * v1144) * v1146));
											let v1148 = (v1097 + v1147);
											let v1149 = (v1098 + (v1129 * v1147));
											let v1150 = (v1099 + (v1130 * v1147));
											let v1151 = (v1091 + (v1131 * v1147));
											let v1152 = (v1090 + (v1143 * v1147));
											let v1153 = ((v58 * v1147) + (v1128 * v1147));
											let v1154 = (v1096 + v1153);
											let v1155 = (v1095 + (v1129 * v1153));
											let v1156 = (v1094 + (v1130 * v1153));
											let v1157 = (v1093 + (v1131 * v1153));
											let v1158 = (v1092 + (v1143 * v1153));
											let v1159 = v51 + v1107;
											let v1160 = pressure_point_[v1159];
											let v1161 = bitcast<f32>(v1160.w);
											let v1162 = (bitcast<f32>(v1160.x) - v54);
											let v1163 = (bitcast<f32>(v1160.y) - v55);
											let v1164 = (bitcast<f32>(v1160.z) - v56);
											let v1165 = v885 + v1107;
											let v1166 = nearest_walls_[v1165];
											let v1167 = bitcast<f32>(v1166.x);
											let v1168 = bitcast<f32>(v1166.y);
											let v1169 = bitcast<f32>(v1166.z);
											let v1170 = bitcast<f32>(v1166.w);
											let v1171 = (((v1008 * v1162) + (v1010 * v1163)) + (v1012 * v1164));
											let v1172 = select(0f, 1f, ((((v1008 * v1167) + (v1010 * v1168)) + (v1012 * v1169)) > v1030));
											let v1173 = max(v1172, select(0f, 1f, ((((v1167 * v1167) + (v1168 * v1168)) + (v1169 * v1169)) < 0.5f)));
											var v1174 = v1141;
											if (v1173 < 1f) {
												stack[v1141] = v1107;
												v1174 = (v1141 + 1u);
											}
											let v1175 = (v1170 - (v1014 + v1171));
											let v1176 = max(v1175, (v1175 * v1172));
											let v1177 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1162 * (v913 + v1162)) + (v1163 * (v914 + v1163))) + (v1164 * (v915 + v1164)))) + (v917 * v1176)), 0f)))), 0f), 1f);
											let v1178 = (0.5f - v1177);
											let v1179 = ((v1178 * ((v1178 * ((v1178 * ((v1178 * ((v1178 * ((v1178 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1180 = (v1173 * ((v1177 * v1177) * v1179));
											let v1181 = (v1148 + v1180);
											let v1182 = (v1149 + (v1162 * v1180));
											let v1183 = (v1150 + (v1163 * v1180));
											let v1184 = (v1151 + (v1164 * v1180));
											let v1185 = (v1152 + (v1176 * v1180));
											let v1186 = ((v58 * v1180) + (v1161 * v1180));
											let v1187 = (v1154 + v1186);
											let v1188 = (v1155 + (v1162 * v1186));
											let v1189 = (v1156 + (v1163 * v1186));
											let v1190 = (v1157 + (v1164 * v1186));
											let v1191 = (v1158 + (v1176 * v1186));
											let v1192 = v51 + v1108;
											let v1193 = pressure_point_[v1192];
											let v1194 = bitcast<f32>(v1193.w);
											let v1195 = (bitcast<f32>(v1193.x) - v54);
											let v1196 = (bitcast<f32>(v1193.y) - v55);
											let v1197 = (bitcast<f32>(v1193.z) - v56);
											let v1198 = v885 + v1108;
											let v1199 = nearest_walls_[v1198];
											let v1200 = bitcast<f32>(v1199.x);
											let v1201 = bitcast<f32>(v1199.y);
											let v1202 = bitcast<f32>(v1199.z);
											let v1203 = bitcast<f32>(v1199.w);
											let v1204 = (((v1008 * v1195) + (v1010 * v1196)) + (v1012 * v1197));
											let v1205 = select(0f, 1f, ((((v1008 * v1200) + (v1010 * v1201)) + (v1012 * v1202)) > v1030));
											let v1206 = max(v1205, select(0f, 1f, ((((v1200 * v1200) + (v1201 * v1201)) + (v1202 * v1202)) < 0.5f)));
											var v1207 = v1174;
											if (v1206 < 1f) {
												stack[v1174] = v1108;
												v1207 = (v1174 + 1u);
											}
											let v1208 = (v1203 - (v1014 + v1204));
											let v1209 = max(v1208, (v1208 * v1205));
											let v1210 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1195 * (v913 + v1195)) + (v1196 * (v914 + v1196))) + (v1197 * (v915 + v1197)))) + (v917 * v1209)), 0f)))), 0f), 1f);
											let v1211 = (0.5f - v1210);
											let v1212 = ((v1211 * ((v1211 * ((v1211 * ((v1211 * ((v1211 * ((v1211 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1213 = (v1206 * ((v1210 * v1210) * v1212));
											let v1214 = (v1181 + v1213);
											let v1215 = (v1182 + (v1195 * v1213));
											let v1216 = (v1183 + (v1196 * v1213));
											let v1217 = (v1184 + (v1197 * v1213));
											let v1218 = (v1185 + (v1209 * v1213));
											let v1219 = ((v58 * v1213) + (v1194 * v1213));
											let v1220 = (v1187 + v1219);
											let v1221 = (v1188 + (v1195 * v1219));
											let v1222 = (v1189 + (v1196 * v1219));
											let v1223 = (v1190 + (v1197 * v1219));
											let v1224 = (v1191 + (v1209 * v1219));
											let v1225 = v51 + v1109;
											let v1226 = pressure_point_[v1225];
											let v1227 = bitcast<f32>(v1226.w);
											let v1228 = (bitcast<f32>(v1226.x) - v54);
											let v1229 = (bitcast<f32>(v1226.y) - v55);
											let v1230 = (bitcast<f32>(v1226.z) - v56);
											let v1231 = v885 + v1109;
											let v1232 = nearest_walls_[v1231];
											let v1233 = bitcast<f32>(v1232.x);
											let v1234 = bitcast<f32>(v1232.y);
											let v1235 = bitcast<f32>(v1232.z);
											let v1236 = bitcast<f32>(v1232.w);
											let v1237 = (((v1008 * v1228) + (v1010 * v1229)) + (v1012 * v1230));
											let v1238 = select(0f, 1f, ((((v1008 * v1233) + (v1010 * v1234)) + (v1012 * v1235)) > v1030));
											let v1239 = max(v1238, select(0f, 1f, ((((v1233 * v1233) + (v1234 * v1234)) + (v1235 * v1235)) < 0.5f)));
											var v1240 = v1207;
											if (v1239 < 1f) {
												stack[v1207] = v1109;
												v1240 = (v1207 + 1u);
											}
											let v1241 = (v1236 - (v1014 + v1237));
											let v1242 = max(v1241, (v1241 * v1238));
											let v1243 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1228 * (v913 + v1228)) + (v1229 * (v914 + v1229))) + (v1230 * (v915 + v1230)))) + (v917 * v1242)), 0f)))), 0f), 1f);
											let v1244 = (0.5f - v1243);
											let v1245 = ((v1244 * ((v1244 * ((v1244 * ((v1244 * ((v1244 * ((v1244 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1246 = (v1239 * ((v1243 * v1243) * v1245));
											let v1247 = (v1214 + v1246);
											let v1248 = (v1215 + (v1228 * v1246));
											let v1249 = (v1216 + (v1229 * v1246));
											let v1250 = (v1217 + (v1230 * v1246));
											let v1251 = (v1218 + (v1242 * v1246));
											let v1252 = ((v58 * v1246) + (v1227 * v1246));
											let v1253 = (v1220 + v1252);
											let v1254 = (v1221 + (v1228 * v1252));
											let v1255 = (v1222 + (v1229 * v1252));
											let v1256 = (v1223 + (v1230 * v1252));
											let v1257 = (v1224 + (v1242 * v1252));
											let v1258 = v51 + v1110;
											let v1259 = pressure_point_[v1258];
											let v1260 = bitcast<f32>(v1259.w);
											let v1261 = (bitcast<f32>(v1259.x) - v54);
											let v1262 = (bitcast<f32>(v1259.y) - v55);
											let v1263 = (bitcast<f32>(v1259.z) - v56);
											let v1264 = v885 + v1110;
											let v1265 = nearest_walls_[v1264];
											let v1266 = bitcast<f32>(v1265.x);
											let v1267 = bitcast<f32>(v1265.y);
											let v1268 = bitcast<f32>(v1265.z);
											let v1269 = bitcast<f32>(v1265.w);
											let v1270 = (((v1008 * v1261) + (v1010 * v1262)) + (v1012 * v1263));
											let v1271 = select(0f, 1f, ((((v1008 * v1266) + (v1010 * v1267)) + (v1012 * v1268)) > v1030));
											let v1272 = max(v1271, select(0f, 1f, ((((v1266 * v1266) + (v1267 * v1267)) + (v1268 * v1268)) < 0.5f)));
											var v1273 = v1240;
											if (v1272 < 1f) {
												stack[v1240] = v1110;
												v1273 = (v1240 + 1u);
											}
											let v1274 = (v1269 - (v1014 + v1270));
											let v1275 = max(v1274, (v1274 * v1271));
											let v1276 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1261 * (v913 + v1261)) + (v1262 * (v914 + v1262))) + (v1263 * (v915 + v1263)))) + (v917 * v1275)), 0f)))), 0f), 1f);
											let v1277 = (0.5f - v1276);
											let v1278 = ((v1277 * ((v1277 * ((v1277 * ((v1277 * ((v1277 * ((v1277 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1279 = (v1272 * ((v1276 * v1276) * v1278));
											let v1280 = (v1247 + v1279);
											let v1281 = (v1248 + (v1261 * v1279));
											let v1282 = (v1249 + (v1262 * v1279));
											let v1283 = (v1250 + (v1263 * v1279));
											let v1284 = (v1251 + (v1275 * v1279));
											let v1285 = ((v58 * v1279) + (v1260 * v1279));
											let v1286 = (v1253 + v1285);
											let v1287 = (v1254 + (v1261 * v1285));
											let v1288 = (v1255 + (v1262 * v1285));
											let v1289 = (v1256 + (v1263 * v1285));
											let v1290 = (v1257 + (v1275 * v1285));
											let v1291 = v51 + v1111;
											let v1292 = pressure_point_[v1291];
											let v1293 = bitcast<f32>(v1292.w);
											let v1294 = (bitcast<f32>(v1292.x) - v54);
											let v1295 = (bitcast<f32>(v1292.y) - v55);
											let v1296 = (bitcast<f32>(v1292.z) - v56);
											let v1297 = v885 + v1111;
											let v1298 = nearest_walls_[v1297];
											let v1299 = bitcast<f32>(v1298.x);
											let v1300 = bitcast<f32>(v1298.y);
											let v1301 = bitcast<f32>(v1298.z);
											let v1302 = bitcast<f32>(v1298.w);
											let v1303 = (((v1008 * v1294) + (v1010 * v1295)) + (v1012 * v1296));
											let v1304 = select(0f, 1f, ((((v1008 * v1299) + (v1010 * v1300)) + (v1012 * v1301)) > v1030));
											let v1305 = max(v1304, select(0f, 1f, ((((v1299 * v1299) + (v1300 * v1300)) + (v1301 * v1301)) < 0.5f)));
											var v1306 = v1273;
											if (v1305 < 1f) {
												stack[v1273] = v1111;
												v1306 = (v1273 + 1u);
											}
											let v1307 = (v1302 - (v1014 + v1303));
											let v1308 = max(v1307, (v1307 * v1304));
											let v1309 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1294 * (v913 + v1294)) + (v1295 * (v914 + v1295))) + (v1296 * (v915 + v1296)))) + (v917 * v1308)), 0f)))), 0f), 1f);
											let v1310 = (0.5f - v1309);
											let v1311 = ((v1310 * ((v1310 * ((v1310 * ((v1310 * ((v1310 * ((v1310 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1312 = (v1305 * ((v1309 * v1309) * v1311));
											let v1313 = (v1280 + v1312);
											let v1314 = (v1281 + (v1294 * v1312));
											let v1315 = (v1282 + (v1295 * v1312));
											let v1316 = (v1283 + (v1296 * v1312));
											let v1317 = (v1284 + (v1308 * v1312));
											let v1318 = ((v58 * v1312) + (v1293 * v1312));
											let v1319 = (v1286 + v1318);
											let v1320 = (v1287 + (v1294 * v1318));
											let v1321 = (v1288 + (v1295 * v1318));
											let v1322 = (v1289 + (v1296 * v1318));
											let v1323 = (v1290 + (v1308 * v1318));
											if (v1087 == v1052) {
												v1071 = v1306;
												v1072 = v1313;
												v1073 = v1314;
												v1074 = v1315;
												v1075 = v1316;
												v1076 = v1317;
												v1077 = v1319;
												v1078 = v1320;
												v1079 = v1321;
												v1080 = v1322;
												v1081 = v1323;
												break;
											}
											else {
												v1053 = v1113;
												v1054 = v1114;
												v1055 = v1115;
												v1056 = v1116;
												v1057 = v1112;
												v1058 = (v1087 + 1u);
												v1059 = v1117;
												v1060 = v1306;
												v1061 = v1317;
												v1062 = v1316;
												v1063 = v1323;
												v1064 = v1322;
												v1065 = v1321;
												v1066 = v1320;
												v1067 = v1319;
												v1068 = v1313;
												v1069 = v1314;
												v1070 = v1315;
												continue;
											}
										}
										v1039 = ((v1051 * 6u) + 6u);
										v1040 = v1071;
										v1041 = v1076;
										v1042 = v1075;
										v1043 = v1081;
										v1044 = v1080;
										v1045 = v1079;
										v1046 = v1078;
										v1047 = v1077;
										v1048 = v1072;
										v1049 = v1073;
										v1050 = v1074;
									}
									let v1324 = (v1039 - v1032);
									var v1325 = v1041;
									var v1326 = v1042;
									var v1327 = v1043;
									var v1328 = v1044;
									var v1329 = v1045;
									var v1330 = v1046;
									var v1331 = v1047;
									var v1332 = v1048;
									var v1333 = v1049;
									var v1334 = v1050;
									if (v1040 != 0u) {
										let v1335 = (v906 == 1u);
										var v1336 = 0u;
										var v1337 = v1041;
										var v1338 = v1042;
										var v1339 = v1043;
										var v1340 = v1044;
										var v1341 = v1045;
										var v1342 = v1046;
										var v1343 = v1047;
										var v1344 = v1048;
										var v1345 = v1049;
										var v1346 = v1050;
										var v1347 = f32();
										var v1348 = f32();
										var v1349 = f32();
										var v1350 = f32();
										var v1351 = f32();
										var v1352 = f32();
										var v1353 = f32();
										var v1354 = f32();
										var v1355 = f32();
										var v1356 = f32();
										loop {
											let v1357 = v1336;
											let v1358 = v1337;
											let v1359 = v1338;
											let v1360 = v1339;
											let v1361 = v1340;
											let v1362 = v1341;
											let v1363 = v1342;
											let v1364 = v1343;
											let v1365 = v1344;
											let v1366 = v1345;
											let v1367 = v1346;
											let v1368 = stack[v1357];
											let v1369 = v51 + v1368;
											let v1370 = pressure_point_[v1369];
											let v1371 = bitcast<f32>(v1370.w);
											let v1372 = (bitcast<f32>(v1370.x) - v54);
											let v1373 = (bitcast<f32>(v1370.y) - v55);
											let v1374 = (bitcast<f32>(v1370.z) - v56);
											let v1375 = v885 + v1368;
											let v1376 = nearest_walls_[v1375];
											let v1377 = bitcast<f32>(v1376.x);
											let v1378 = bitcast<f32>(v1376.y);
											let v1379 = bitcast<f32>(v1376.z);
											let v1380 = bitcast<f32>(v1376.w);
											let v1381 = v886 + v1368;
											let v1382 = nearest_walls_[v1381];
											let v1383 = bitcast<f32>(v1382.x);
											let v1384 = bitcast<f32>(v1382.y);
											let v1385 = bitcast<f32>(v1382.z);
											let v1386 = bitcast<f32>(v1382.w);
											let v1387 = (((v1008 * v1377) + (v1010 * v1378)) + (v1012 * v1379));
											var v1388 = v1387;
											if v1029 {
												v1388 = max(v1387, select((-1f), 1f, (((((v1377 * v1377) + (v1378 * v1378)) + (v1379 * v1379)) + (-1.01f)) > 0f)));
											}
											let v1389 = (v1380 - (v1014 + (((v1008 * v1372) + (v1010 * v1373)) + (v1012 * v1374))));
											let v1390 = (((v1008 * v1383) + (v1010 * v1384)) + (v1012 * v1385));
											var v1391 = v1390;
											if v1029 {
												v1391 = max(v1390, select((-1f), 1f, (((((v1383 * v1383) + (v1384 * v1384)) + (v1385 * v1385)) + (-1.01f)) > 0f)));
											}
											let v1392 = max(v1388, v1391);
											let v1393 = select(0f, 1f, ((v1392 + (-0.48f)) > 0f));
											let v1394 = (v1389 + (((v1386 - v1380) * select(0f, 1f, (v1392 > v1388))) * v1393));
											let v1395 = max(v1394, (v1393 * v1394));
											var v1396 = v1367;
											var v1397 = v1366;
											var v1398 = v1365;
											var v1399 = v1364;
											var v1400 = v1363;
											var v1401 = v1362;
											var v1402 = v1361;
											var v1403 = v1360;
											var v1404 = v1359;
											var v1405 = v1358;
											var v1406 = 0f;
											if v1335 {
												let v1407 = (min(max(((v1388 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1395 > v1389)));
												var v1408 = v1358;
												var v1409 = v1359;
												var v1410 = v1360;
												var v1411 = v1361;
												var v1412 = v1362;
												var v1413 = v1363;
												var v1414 = v1364;
												var v1415 = v1365;
												var v1416 = v1366;
												var v1417 = v1367;
												if (v1407 > 0f) {
													let v1418 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1372 * (v913 + v1372)) + (v1373 * (v914 + v1373))) + (v1374 * (v915 + v1374)))) + (v917 * v1389)), 0f)))), 0f), 1f);
													let v1419 = (0.5f - v1418);
													let v1420 = ((v1419 * ((v1419 * ((v1419 * ((v1419 * ((v1419 * ((v1419 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
													let v1421 = (((v1418 * v1418) * v1420) * v1407);
													let v1422 = ((v58 * v1421) + (v1371 * v1421));
													v1408 = (v1358 + (v1389 * v1421));
													v1409 = (v1359 + (v1374 * v1421));
													v1410 = (v1360 + (v1389 * v1422));
													v1411 = (v1361 + (v1374 * v1422));
													v1412 = (v1362 + (v1373 * v1422));
													v1413 = (v1363 + (v1372 * v1422));
													v1414 = (v1364 + v1422);
													v1415 = (v1365 + v1421);
													v1416 = (v1366 + (v1372 * v1421));
													v1417 = (v1367 + (v1373 * v1421));
												}
												v1396 = v1417;
												v1397 = v1416;
												v1398 = v1415;
												v1399 = v1414;
												v1400 = v1413;
												v1401 = v1412;
												v1402 = v1411;
												v1403 = v1410;
												v1404 = v1409;
												v1405 = v1408;
												v1406 = v1407;
											}
											let v1423 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1372 * (v913 + v1372)) + (v1373 * (v914 + v1373))) + (v1374 * (v915 + v1374)))) + (v917 * v1395)), 0f)))), 0f), 1f);
											let v1424 = (0.5f - v1423);
											let v1425 = ((v1424 * ((v1424 * ((v1424 * ((v1424 * ((v1424 * ((v1424 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1426 = (((v1423 * v1423) * v1425) * (1f - v1406));
											let v1427 = (v1398 + v1426);
											let v1428 = (v1397 + (v1372 * v1426));
											let v1429 = (v1396 + (v1373 * v1426));
											let v1430 = (v1404 + (v1374 * v1426));
											let v1431 = (v1405 + (v1395 * v1426));
											let v1432 = ((v58 * v1426) + (v1371 * v1426));
											let v1433 = (v1399 + v1432);
											let v1434 = (v1400 + (v1372 * v1432));
											let v1435 = (v1401 + (v1373 * v1432));
											let v1436 = (v1402 + (v1374 * v1432));
											let v1437 = (v1403 + (v1395 * v1432));
											let v1438 = (v1357 + 1u);
											if (v1438 == v1040) {
												v1347 = v1427;
												v1348 = v1428;
												v1349 = v1429;
												v1350 = v1430;
												v1351 = v1431;
												v1352 = v1433;
												v1353 = v1434;
												v1354 = v1435;
												v1355 = v1436;
												v1356 = v1437;
												break;
											}
											else {
												v1336 = v1438;
												v1337 = v1431;
												v1338 = v1430;
												v1339 = v1437;
												v1340 = v1436;
												v1341 = v1435;
												v1342 = v1434;
												v1343 = v1433;
												v1344 = v1427;
												v1345 = v1428;
												v1346 = v1429;
												continue;
											}
										}
										v1325 = v1351;
										v1326 = v1350;
										v1327 = v1356;
										v1328 = v1355;
										v1329 = v1354;
										v1330 = v1353;
										v1331 = v1352;
										v1332 = v1347;
										v1333 = v1348;
										v1334 = v1349;
									}
									v1015 = v1324;
									v1016 = v1325;
									v1017 = v1326;
									v1018 = v1327;
									v1019 = v1328;
									v1020 = v1329;
									v1021 = v1330;
									v1022 = v1331;
									v1023 = v1332;
									v1024 = v1333;
									v1025 = v1334;
									v1026 = false;
								}
								var v1439 = v1015;
								var v1440 = v1016;
								var v1441 = v1017;
								var v1442 = v1018;
								var v1443 = v1019;
								var v1444 = v1020;
								var v1445 = v1021;
								var v1446 = v1022;
								var v1447 = v1023;
								var v1448 = v1024;
								var v1449 = v1025;
								if v1026 {
									let v1450 = neighbor_count_[v38];
									let v1451 = select((v1450 & 1073741823u), 0u, (v1450 == 4294967295u));
									let v1452 = neighbors_[v79 * 4u];
									let v1453 = neighbors_[v79 * 4u + 1u];
									let v1454 = neighbors_[v79 * 4u + 2u];
									let v1455 = neighbors_[v79 * 4u + 3u];
									var v1456 = 0u;
									if v85 {
										let v1457 = neighbors_[v883];
										v1456 = v1457;
									}
									var v1458 = 0u;
									var v1459 = 0f;
									var v1460 = 0f;
									var v1461 = 0f;
									var v1462 = 0f;
									var v1463 = 0f;
									var v1464 = 0f;
									var v1465 = 0f;
									var v1466 = 0f;
									var v1467 = 0f;
									var v1468 = 0f;
									if (v1451 != 0u) {
										let v1469 = ((v1451 + 4294967295u) / 6u);
										let v1470 = (v1469 + 1u);
										var v1471 = v1452;
										var v1472 = v1453;
										var v1473 = v1454;
										var v1474 = v1455;
										var v1475 = 0u;
										var v1476 = 1u;
										var v1477 = v1456;
										var v1478 = 0f;
										var v1479 = 0f;
										var v1480 = 0f;
										var v1481 = 0f;
										var v1482 = 0f;
										var v1483 = 0f;
										var v1484 = 0f;
										var v1485 = 0f;
										var v1486 = 0f;
										var v1487 = 0f;
										var v1488 = f32();
										var v1489 = f32();
										var v1490 = f32();
										var v1491 = f32();
										var v1492 = f32();
										var v1493 = f32();
										var v1494 = f32();
										var v1495 = f32();
										var v1496 = f32();
										var v1497 = f32();
										loop {
											let v1498 = v1471;
											let v1499 = v1472;
											let v1500 = v1473;
											let v1501 = v1474;
											let v1502 = v1475;
											let v1503 = v1476;
											let v1504 = v1477;
											let v1505 = v1478;
											let v1506 = v1479;
											let v1507 = v1480;
											let v1508 = v1481;
											let v1509 = v1482;
											let v1510 = v1483;
											let v1511 = v1484;
											let v1512 = v1485;
											let v1513 = v1486;
											let v1514 = v1487;
											let v1515 = (v1498 & 2097151u);
											let v1516 = (rotate_in(v1499, v1498, 11u) & 2097151u);
											let v1517 = (v1499 >> 10u);
											let v1518 = (v1500 & 2097151u);
											let v1519 = (rotate_in(v1501, v1500, 11u) & 2097151u);
											let v1520 = (v1501 >> 10u);
											var v1521 = v1515;
											var v1522 = v1516;
											var v1523 = v1517;
											var v1524 = v1518;
											var v1525 = v1519;
											var v1526 = v1520;
											if (v1504 != 0u) {
												v1521 = (((v1504 << 21u) & 31457280u) | v1515);
												v1522 = (((v1504 << 17u) & 31457280u) | v1516);
												v1523 = (((v1504 << 13u) & 31457280u) | v1517);
												v1524 = (((v1504 << 9u) & 31457280u) | v1518);
												v1525 = (((v1504 << 5u) & 31457280u) | v1519);
												v1526 = (((v1504 << 1u) & 31457280u) | v1520);
											}
											let v1527 = (v1502 + 6u);
											var v1528 = v1498;
											var v1529 = v1499;
											var v1530 = v1500;
											var v1531 = v1501;
											var v1532 = v1504;
											if (v1527 < v1451) {
												let v1533 = v79 + (v1503 * v84);
												let v1534 = neighbors_[v1533 * 4u];
												let v1535 = neighbors_[v1533 * 4u + 1u];
												let v1536 = neighbors_[v1533 * 4u + 2u];
												let v1537 = neighbors_[v1533 * 4u + 3u];
												var v1538 = 0u;
												if v85 {
													let v1539 = v888 + ((v1503 + v884) * v84);
													let v1540 = neighbors_[v1539];
													v1538 = v1540;
												}
												v1528 = v1534;
												v1529 = v1535;
												v1530 = v1536;
												v1531 = v1537;
												v1532 = v1538;
											}
											let v1541 = v51 + v1521;
											let v1542 = pressure_point_[v1541];
											let v1543 = (bitcast<f32>(v1542.x) - v54);
											let v1544 = (bitcast<f32>(v1542.y) - v55);
											let v1545 = (bitcast<f32>(v1542.z) - v56);
											let v1546 = min(max((1f - (v879 * sqrt(max((v912 + (((v1543 * (v913 + v1543)) + (v1544 * (v914 + v1544))) + (v1545 * (v915 + v1545)))), 0f)))), 0f), 1f);
											let v1547 = (0.5f - v1546);
											let v1548 = ((v1547 * ((v1547 * ((v1547 * ((v1547 * ((v1547 * ((v1547 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1549 = ((v1546 * v1546) * v1548);
											let v1550 = ((v58 * v1549) + (bitcast<f32>(v1542.w) * v1549));
											let v1551 = v51 + v1522;
											let v1552 = pressure_point_[v1551];
											let v1553 = (bitcast<f32>(v1552.x) - v54);
											let v1554 = (bitcast<f32>(v1552.y) - v55);
											let v1555 = (bitcast<f32>(v1552.z) - v56);
											let v1556 = min(max((1f - (v879 * sqrt(max((v912 + (((v1553 * (v913 + v1553)) + (v1554 * (v914 + v1554))) + (v1555 * (v915 + v1555)))), 0f)))), 0f), 1f);
											let v1557 = (0.5f - v1556);
											let v1558 = ((v1557 * ((v1557 * ((v1557 * ((v1557 * ((v1557 * ((v1557 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1559 = ((v1556 * v1556) * v1558);
											let v1560 = ((v58 * v1559) + (bitcast<f32>(v1552.w) * v1559));
											let v1561 = v51 + v1523;
											let v1562 = pressure_point_[v1561];
											let v1563 = (bitcast<f32>(v1562.x) - v54);
											let v1564 = (bitcast<f32>(v1562.y) - v55);
											let v1565 = (bitcast<f32>(v1562.z) - v56);
											let v1566 = min(max((1f - (v879 * sqrt(max((v912 + (((v1563 * (v913 + v1563)) + (v1564 * (v914 + v1564))) + (v1565 * (v915 + v1565)))), 0f)))), 0f), 1f);
											let v1567 = (0.5f - v1566);
											let v1568 = ((v1567 * ((v1567 * ((v1567 * ((v1567 * ((v1567 * ((v1567 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1569 = ((v1566 * v1566) * v1568);
											let v1570 = ((v58 * v1569) + (bitcast<f32>(v1562.w) * v1569));
											let v1571 = v51 + v1524;
											let v1572 = pressure_point_[v1571];
											let v1573 = (bitcast<f32>(v1572.x) - v54);
											let v1574 = (bitcast<f32>(v1572.y) - v55);
											let v1575 = (bitcast<f32>(v1572.z) - v56);
											let v1576 = min(max((1f - (v879 * sqrt(max((v912 + (((v1573 * (v913 + v1573)) + (v1574 * (v914 + v1574))) + (v1575 * (v915 + v1575)))), 0f)))), 0f), 1f);
											let v1577 = (0.5f - v1576);
											let v1578 = ((v1577 * ((v1577 * ((v1577 * ((v1577 * ((v1577 * ((v1577 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1579 = ((v1576 * v1576) * v1578);
											let v1580 = ((v58 * v1579) + (bitcast<f32>(v1572.w) * v1579));
											let v1581 = v51 + v1525;
											let v1582 = pressure_point_[v1581];
											let v1583 = (bitcast<f32>(v1582.x) - v54);
											let v1584 = (bitcast<f32>(v1582.y) - v55);
											let v1585 = (bitcast<f32>(v1582.z) - v56);
											let v1586 = min(max((1f - (v879 * sqrt(max((v912 + (((v1583 * (v913 + v1583)) + (v1584 * (v914 + v1584))) + (v1585 * (v915 + v1585)))), 0f)))), 0f), 1f);
											let v1587 = (0.5f - v1586);
											let v1588 = ((v1587 * ((v1587 * ((v1587 * ((v1587 * ((v1587 * ((v1587 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1589 = ((v1586 * v1586) * v1588);
											let v1590 = ((v58 * v1589) + (bitcast<f32>(v1582.w) * v1589));
											let v1591 = v51 + v1526;
											let v1592 = pressure_point_[v1591];
											let v1593 = (bitcast<f32>(v1592.x) - v54);
											let v1594 = (bitcast<f32>(v1592.y) - v55);
											let v1595 = (bitcast<f32>(v1592.z) - v56);
											let v1596 = min(max((1f - (v879 * sqrt(max((v912 + (((v1593 * (v913 + v1593)) + (v1594 * (v914 + v1594))) + (v1595 * (v915 + v1595)))), 0f)))), 0f), 1f);
											let v1597 = (0.5f - v1596);
											let v1598 = ((v1597 * ((v1597 * ((v1597 * ((v1597 * ((v1597 * ((v1597 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1599 = ((v1596 * v1596) * v1598);
											let v1600 = ((((((v1512 + v1549) + v1559) + v1569) + v1579) + v1589) + v1599);
											let v1601 = ((((((v1513 + (v1543 * v1549)) + (v1553 * v1559)) + (v1563 * v1569)) + (v1573 * v1579)) + (v1583 * v1589)) + (v1593 * v1599));
											let v1602 = ((((((v1514 + (v1544 * v1549)) + (v1554 * v1559)) + (v1564 * v1569)) + (v1574 * v1579)) + (v1584 * v1589)) + (v1594 * v1599));
											let v1603 = ((((((v1506 + (v1545 * v1549)) + (v1555 * v1559)) + (v1565 * v1569)) + (v1575 * v1579)) + (v1585 * v1589)) + (v1595 * v1599));
											let v1604 = ((((((v1505 + (v1549 * 0f)) + (v1559 * 0f)) + (v1569 * 0f)) + (v1579 * 0f)) + (v1589 * 0f)) + (v1599 * 0f));
											let v1605 = ((v58 * v1599) + (bitcast<f32>(v1592.w) * v1599));
											let v1606 = ((((((v1511 + v1550) + v1560) + v1570) + v1580) + v1590) + v1605);
											let v1607 = ((((((v1510 + (v1543 * v1550)) + (v1553 * v1560)) + (v1563 * v1570)) + (v1573 * v1580)) + (v1583 * v1590)) + (v1593 * v1605));
											let v1608 = ((((((v1509 + (v1544 * v1550)) + (v1554 * v1560)) + (v1564 * v1570)) + (v1574 * v1580)) + (v1584 * v1590)) + (v1594 * v1605));
											let v1609 = ((((((v1508 + (v1545 * v1550)) + (v1555 * v1560)) + (v1565 * v1570)) + (v1575 * v1580)) + (v1585 * v1590)) + (v1595 * v1605));
											let v1610 = ((((((v1507 + (v1550 * 0f)) + (v1560 * 0f)) + (v1570 * 0f)) + (v1580 * 0f)) + (v1590 * 0f)) + (v1605 * 0f));
											if (v1503 == v1470) {
												v1488 = v1600;
												v1489 = v1601;
												v1490 = v1602;
												v1491 = v1603;
												v1492 = v1604;
												v1493 = v1606;
												v1494 = v1607;
												v1495 = v1608;
												v1496 = v1609;
												v1497 = v1610;
												break;
											}
											else {
												v1471 = v1528;
												v1472 = v1529;
												v1473 = v1530;
												v1474 = v1531;
												v1475 = v1527;
												v1476 = (v1503 + 1u);
												v1477 = v1532;
												v1478 = v1604;
												v1479 = v1603;
												v1480 = v1610;
												v1481 = v1609;
												v1482 = v1608;
												v1483 = v1607;
												v1484 = v1606;
												v1485 = v1600;
												v1486 = v1601;
												v1487 = v1602;
												continue;
											}
										}
										v1458 = ((v1469 * 6u) + 6u);
										v1459 = v1492;
										v1460 = v1491;
										v1461 = v1497;
										v1462 = v1496;
										v1463 = v1495;
										v1464 = v1494;
										v1465 = v1493;
										v1466 = v1488;
										v1467 = v1489;
										v1468 = v1490;
									}
									v1439 = (v1458 - v1451);
									v1440 = v1459;
									v1441 = v1460;
									v1442 = v1461;
									v1443 = v1462;
									v1444 = v1463;
									v1445 = v1464;
									v1446 = v1465;
									v1447 = v1466;
									v1448 = v1467;
									v1449 = v1468;
								}
								let v1611 = max((1f - (sqrt(v912) / v878)), 0f);
								let v1612 = (0.5f - v1611);
								let v1613 = ((v1612 * ((v1612 * ((v1612 * ((v1612 * ((v1612 * ((v1612 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v1614 = (((v1611 * v1611) * v1613) * (v866 * (1f - f32(v1439))));
								let v1615 = (v1446 + (v887 * v1614));
								let v1616 = (v907 + (v911 * v1445));
								let v1617 = (v905 + (v911 * v1444));
								let v1618 = (v904 + (v911 * v1443));
								if v910 {
									let v1619 = (v911 * 2f);
									var v1620 = v906;
									loop {
										let v1621 = v1620;
										let v1622 = countTrailingZeros(v1621);
										let v1623 = v1622 * 2u;
										let v1624 = stack[v1623 * 4u + 103u];
										let v1625 = bitcast<f32>(v1624);
										let v1626 = stack[v1623 * 4u + 104u];
										let v1627 = bitcast<f32>(v1626);
										let v1628 = stack[v1623 * 4u + 105u];
										let v1629 = bitcast<f32>(v1628);
										let v1630 = stack[v1623 * 4u + 106u];
										let v1631 = (v1619 * (select(0f, v1442, (v1622 == v916)) + ((((v1445 * v1625) + (v1444 * v1627)) + (v1443 * v1629)) + (v1615 * max(bitcast<f32>(v1630), 0f)))));
										let v1632 = local0[v1622 + 3u];
										local0[v1622 + 3u] = bitcast<u32>((bitcast<f32>(v1632) + v1631));
										let v1633 = (1u << v1622);
										if (v1633 != v906) {
											var v1634 = (v1633 ^ v906);
											loop {
												let v1635 = v1634;
												let v1636 = countTrailingZeros(v1635);
												let v1637 = v1636 * 2u;
												let v1638 = stack[v1637 * 4u + 103u];
												let v1639 = stack[v1637 * 4u + 104u];
												let v1640 = stack[v1637 * 4u + 105u];
												let v1641 = local0[v1636 + 3u];
												local0[v1636 + 3u] = bitcast<u32>((bitcast<f32>(v1641) + (v1631 * max((-(((v1625 * bitcast<f32>(v1638)) + (v1627 * bitcast<f32>(v1639))) + (v1629 * bitcast<f32>(v1640)))), 0f))));
												let v1642 = ((v1635 + 4294967295u) & v1635);
												if (v1642 == 0u) {
													break;
												}
												else {
													v1634 = v1642;
													continue;
												}
											}
										}
										let v1643 = ((v1621 + 4294967295u) & v1621);
										if (v1643 == 0u) {
											break;
										}
										else {
											v1620 = v1643;
											continue;
										}
									}
								}
								let v1644 = (v1447 + v1614);
								let v1645 = (v908 + (v911 * v1448));
								let v1646 = (v903 + (v911 * v1449));
								let v1647 = (v902 + (v911 * v1441));
								if v910 {
									let v1648 = (v911 * 2f);
									var v1649 = v906;
									loop {
										let v1650 = v1649;
										let v1651 = countTrailingZeros(v1650);
										let v1652 = v1651 * 2u;
										let v1653 = stack[v1652 * 4u + 103u];
										let v1654 = bitcast<f32>(v1653);
										let v1655 = stack[v1652 * 4u + 104u];
										let v1656 = bitcast<f32>(v1655);
										let v1657 = stack[v1652 * 4u + 105u];
										let v1658 = bitcast<f32>(v1657);
										let v1659 = stack[v1652 * 4u + 106u];
										let v1660 = (v1648 * (select(0f, v1440, (v1651 == v916)) + ((((v1448 * v1654) + (v1449 * v1656)) + (v1441 * v1658)) + (v1644 * max(bitcast<f32>(v1659), 0f)))));
										let v1661 = local1[v1651 + 3u];
										local1[v1651 + 3u] = bitcast<u32>((bitcast<f32>(v1661) + v1660));
										let v1662 = (1u << v1651);
										if (v1662 != v906) {
											var v1663 = (v1662 ^ v906);
											loop {
												let v1664 = v1663;
												let v1665 = countTrailingZeros(v1664);
												let v1666 = v1665 * 2u;
												let v1667 = stack[v1666 * 4u + 103u];
												let v1668 = stack[v1666 * 4u + 104u];
												let v1669 = stack[v1666 * 4u + 105u];
												let v1670 = local1[v1665 + 3u];
												local1[v1665 + 3u] = bitcast<u32>((bitcast<f32>(v1670) + (v1660 * max((-(((v1654 * bitcast<f32>(v1667)) + (v1656 * bitcast<f32>(v1668))) + (v1658 * bitcast<f32>(v1669)))), 0f))));
												let v1671 = ((v1664 + 4294967295u) & v1664);
												if (v1671 == 0u) {
													break;
												}
												else {
													v1663 = v1671;
													continue;
												}
											}
										}
										let v1672 = ((v1650 + 4294967295u) & v1650);
										if (v1672 == 0u) {
											break;
										}
										else {
											v1649 = v1672;
											continue;
										}
									}
								}
								v1000 = v1616;
								v1001 = v1645;
								v1002 = v1617;
								v1003 = v1618;
								v1004 = v1646;
								v1005 = v1647;
							}
							let v1673 = (v906 + 1u);
							if ((v1673 >> v565) != 0u) {
								v896 = v1000;
								v897 = v1001;
								v898 = v1002;
								v899 = v1003;
								v900 = v1004;
								v901 = v1005;
								break;
							}
							else {
								v889 = v1005;
								v890 = v1004;
								v891 = v1003;
								v892 = v1002;
								v893 = v1673;
								v894 = v1000;
								v895 = v1001;
								continue;
							}
						}
						local0[1u] = bitcast<u32>(v898);
						local0[2u] = bitcast<u32>(v899);
						local1[1u] = bitcast<u32>(v900);
						local1[2u] = bitcast<u32>(v901);
						v870 = v896;
						v871 = v897;
						v872 = v898;
						v873 = v899;
						v874 = v900;
						v875 = v901;
					}
					local0[0u] = bitcast<u32>(v870);
					local1[0u] = bitcast<u32>(v871);
					let v1674 = ((-v564) - (v555 * v870));
					let v1675 = ((-v563) - (v555 * v872));
					let v1676 = ((-v562) - (v555 * v873));
					let v1677 = (v561 + (v555 * v871));
					let v1678 = (v560 + (v555 * v874));
					let v1679 = (v559 + (v555 * v875));
					var v1680 = v1676;
					var v1681 = v1675;
					var v1682 = v1674;
					var v1683 = v1679;
					var v1684 = v1678;
					var v1685 = v1677;
					if v869 {
						var v1686 = 0u;
						var v1687 = v1676;
						var v1688 = v1675;
						var v1689 = v1674;
						var v1690 = v1679;
						var v1691 = v1678;
						var v1692 = v1677;
						var v1693 = f32();
						var v1694 = f32();
						var v1695 = f32();
						var v1696 = f32();
						var v1697 = f32();
						var v1698 = f32();
						loop {
							let v1699 = v1686;
							let v1700 = v1687;
							let v1701 = v1688;
							let v1702 = v1689;
							let v1703 = v1690;
							let v1704 = v1691;
							let v1705 = v1692;
							let v1706 = v1699 * 2u;
							let v1707 = stack[v1706 * 4u + 103u];
							let v1708 = bitcast<f32>(v1707);
							let v1709 = stack[v1706 * 4u + 104u];
							let v1710 = bitcast<f32>(v1709);
							let v1711 = stack[v1706 * 4u + 105u];
							let v1712 = bitcast<f32>(v1711);
							let v1713 = local0[v1699 + 3u];
							let v1714 = (v555 * bitcast<f32>(v1713));
							let v1715 = (v1702 + (v1708 * v1714));
							let v1716 = (v1701 + (v1710 * v1714));
							let v1717 = (v1700 + (v1712 * v1714));
							let v1718 = local1[v1699 + 3u];
							let v1719 = (v555 * bitcast<f32>(v1718));
							let v1720 = (v1705 - (v1708 * v1719));
							let v1721 = (v1704 - (v1710 * v1719));
							let v1722 = (v1703 - (v1712 * v1719));
							let v1723 = (v1699 + 1u);
							if (v1723 == v565) {
								v1693 = v1715;
								v1694 = v1716;
								v1695 = v1717;
								v1696 = v1720;
								v1697 = v1721;
								v1698 = v1722;
								break;
							}
							else {
								v1686 = v1723;
								v1687 = v1717;
								v1688 = v1716;
								v1689 = v1715;
								v1690 = v1722;
								v1691 = v1721;
								v1692 = v1720;
								continue;
							}
						}
						v1680 = v1695;
						v1681 = v1694;
						v1682 = v1693;
						v1683 = v1698;
						v1684 = v1697;
						v1685 = v1696;
					}
					let v1724 = (v58 * 2f);
					let v1725 = ((v1724 * v1685) + v1682);
					let v1726 = ((v1724 * v1684) + v1681);
					let v1727 = ((v1724 * v1683) + v1680);
					var v1728 = f32();
					var v1729 = true;
					if (!(v232 > 0f)) {
						let v1730 = (1f / v556);
						let v1731 = (((v231 - (sqrt((((v1725 * v1725) + (v1726 * v1726)) + (v1727 * v1727))) * 2f)) - ((v1730 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v231 - (v1730 * ((v47 * 12f) * sqrt((((v313 * v313) + (v314 * v314)) + (v315 * v315)))))), 0f) * 0.11f));
						v1728 = ((min(max((2f - (sqrt((((v1685 * v1685) + (v1684 * v1684)) + (v1683 * v1683))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1731, 0f));
						v1729 = false;
					}
					var v1732 = v1728;
					if v1729 {
						v1732 = (min((0.4f / (sqrt((((v1685 * v1685) + (v1684 * v1684)) + (v1683 * v1683))) + 1e-06f)), 1f) * (-v232));
					}
					let v1733 = (v1732 * 2f);
					let v1734 = (v557 * (v1682 + (v1685 * v1733)));
					let v1735 = (v557 * (v1681 + (v1684 * v1733)));
					let v1736 = (v557 * (v1680 + (v1683 * v1733)));
					var v1737 = v1736;
					var v1738 = v1735;
					var v1739 = v1734;
					if v869 {
						let v1740 = max(v1732, 0f);
						let v1741 = (abs(v58) + 1e-12f);
						let v1742 = max(v231, 0f);
						let v1743 = (v555 * 2f);
						let v1744 = (v1742 + 1e-12f);
						let v1745 = signature_[14u].z;
						let v1746 = (v1745 == 0u);
						let v1747 = signature_[13u].x;
						let v1748 = (((signature_[17u].x + 5u) / 6u) << 2u);
						let v1749 = signature_[15u].x;
						let v1750 = (v1745 != 0u);
						let v1751 = signature_[21u].x;
						let v1752 = v1751 + v34 * 2u;
						let v1753 = v304 * 2u + v34;
						let v1754 = signature_[14u].x;
						let v1755 = (0.5f / v46);
						let v1756 = (signature_[13u].y == 0u);
						let v1757 = (0.32f / v1755);
						let v1758 = (v1755 * select(1f, 0.5f, v75));
						let v1759 = select(0.5f, 0.6666667f, v75);
						let v1760 = (signature_[13u].z == 0u);
						let v1761 = (v316 + bitcast<f32>(signature_[1u].y));
						let v1762 = bitcast<f32>(signature_[6u].z);
						let v1763 = bitcast<f32>(signature_[6u].w);
						let v1764 = bitcast<f32>(signature_[7u].x);
						let v1765 = bitcast<f32>(signature_[5u].w);
						let v1766 = bitcast<f32>(signature_[6u].x);
						let v1767 = bitcast<f32>(signature_[6u].y);
						let v1768 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1761 * v1765)));
						let v1769 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1761 * v1766)));
						let v1770 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1761 * v1767)));
						let v1771 = (v1765 + ((v1763 * v1770) - (v1764 * v1769)));
						let v1772 = (v1766 + ((v1764 * v1768) - (v1762 * v1770)));
						let v1773 = (v1767 + ((v1762 * v1769) - (v1763 * v1768)));
						let v1774 = (v554 / v46);
						let v1775 = v78 * 4u + v34;
						var v1776 = v565;
						var v1777 = 0u;
						var v1778 = v1736;
						var v1779 = v1735;
						var v1780 = v1734;
						var v1781 = f32();
						var v1782 = f32();
						var v1783 = f32();
						loop {
							let v1784 = v1776;
							let v1785 = v1777;
							let v1786 = v1778;
							let v1787 = v1779;
							let v1788 = v1780;
							let v1789 = v1785 * 2u;
							let v1790 = stack[v1789 * 4u + 103u];
							let v1791 = bitcast<f32>(v1790);
							let v1792 = stack[v1789 * 4u + 104u];
							let v1793 = bitcast<f32>(v1792);
							let v1794 = stack[v1789 * 4u + 105u];
							let v1795 = bitcast<f32>(v1794);
							let v1796 = stack[v1789 * 4u + 106u];
							let v1797 = bitcast<f32>(v1796);
							let v1798 = stack[v1789 * 4u + 107u];
							let v1799 = bitcast<f32>(v1798);
							let v1800 = stack[v1789 * 4u + 108u];
							let v1801 = stack[v1789 * 4u + 109u];
							let v1802 = min(max(((1.25f - ((v1797 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v1803 = ((v1740 * ((((v1725 * v1791) + (v1726 * v1793)) + (v1727 * v1795)) * (v557 * (v1802 * ((v1799 * 0.6666666f) * v1802))))) / v1741);
							let v1804 = (v1788 + (v1791 * v1803));
							let v1805 = (v1787 + (v1793 * v1803));
							let v1806 = (v1786 + (v1795 * v1803));
							let v1807 = ((((v1685 * v1791) + (v1684 * v1793)) + (v1683 * v1795)) * ((v1733 * v1799) * v1802));
							let v1808 = local0[v1785 + 3u];
							let v1809 = ((v557 * ((v555 * bitcast<f32>(v1808)) + v1807)) + v1803);
							let v1810 = (v1746 | (v1784 < 2u));
							let v1811 = (!v1810);
							var v1812 = 0f;
							if (!select(v75, true, v1810)) {
								let v1813 = (v1800 != 4294967295u);
								let v1814 = v1747 + v1800 * 27u;
								var v1815 = 0u;
								var v1816 = 0f;
								var v1817 = f32();
								loop {
									let v1818 = v1815;
									let v1819 = v1816;
									let v1820 = v1818 * 2u;
									let v1821 = stack[v1820 * 4u + 103u];
									let v1822 = bitcast<f32>(v1821);
									let v1823 = stack[v1820 * 4u + 104u];
									let v1824 = bitcast<f32>(v1823);
									let v1825 = stack[v1820 * 4u + 105u];
									let v1826 = bitcast<f32>(v1825);
									let v1827 = stack[v1820 * 4u + 108u];
									var v1828 = false;
									if (v1827 != 4294967295u) {
										let v1829 = v1747 + v1827 * 27u;
										let v1830 = colliders_[v1829 + 24u];
										v1828 = (v1830.w != 4294967295u);
									}
									var v1831 = false;
									if v1813 {
										let v1832 = colliders_[v1814 + 24u];
										v1831 = (v1832.w != 4294967295u);
									}
									let v1833 = select(v1819, min((((v1791 * v1822) + (v1793 * v1824)) + (v1795 * v1826)), v1819), (v1828 != v1831));
									let v1834 = (v1818 + 1u);
									if (v1834 == v1784) {
										v1817 = v1833;
										break;
									}
									else {
										v1815 = v1834;
										v1816 = v1833;
										continue;
									}
								}
								var v1835 = 0f;
								if (!(v1817 == 0f)) {
									let v1836 = neighbor_count_[v38];
									let v1837 = (v1836 & 1073741823u);
									var v1838 = 0f;
									var v1839 = 1e-20f;
									if ((v1836 != 4294967295u) & (v1837 != 0u)) {
										var v1840 = 0u;
										var v1841 = 0u;
										var v1842 = 0u;
										var v1843 = 0u;
										var v1844 = 0u;
										var v1845 = 0u;
										var v1846 = 0u;
										var v1847 = 1e-20f;
										var v1848 = 0f;
										var v1849 = f32();
										var v1850 = f32();
										loop {
											let v1851 = v1840;
											let v1852 = v1841;
											let v1853 = v1842;
											let v1854 = v1843;
											let v1855 = v1844;
											let v1856 = v1845;
											let v1857 = v1846;
											let v1858 = v1847;
											let v1859 = v1848;
											let v1860 = (v1857 / 6u);
											var v1861 = v1856;
											var v1862 = v1855;
											var v1863 = v1854;
											var v1864 = v1853;
											var v1865 = v1852;
											var v1866 = v1851;
											if ((v1860 * 4294967290u) == (0u - v1857)) {
												let v1867 = v79 + (v1860 * v84);
												let v1868 = neighbors_[v1867 * 4u];
												let v1869 = neighbors_[v1867 * 4u + 1u];
												let v1870 = neighbors_[v1867 * 4u + 2u];
												let v1871 = neighbors_[v1867 * 4u + 3u];
												var v1872 = 0u;
												if v85 {
													let v1873 = v1775 + ((v1860 + v1748) * v84);
													let v1874 = neighbors_[v1873];
													v1872 = v1874;
												}
												let v1875 = (v1868 & 2097151u);
												let v1876 = (rotate_in(v1869, v1868, 11u) & 2097151u);
												let v1877 = (v1869 >> 10u);
												let v1878 = (v1870 & 2097151u);
												let v1879 = (rotate_in(v1871, v1870, 11u) & 2097151u);
												let v1880 = (v1871 >> 10u);
												var v1881 = v1875;
												var v1882 = v1876;
												var v1883 = v1877;
												var v1884 = v1878;
												var v1885 = v1879;
												var v1886 = v1880;
												if (v1872 != 0u) {
													v1881 = (((v1872 << 21u) & 31457280u) | v1875);
													v1882 = (((v1872 << 17u) & 31457280u) | v1876);
													v1883 = (((v1872 << 13u) & 31457280u) | v1877);
													v1884 = (((v1872 << 9u) & 31457280u) | v1878);
													v1885 = (((v1872 << 5u) & 31457280u) | v1879);
													v1886 = (((v1872 << 1u) & 31457280u) | v1880);
												}
												v1861 = v1881;
												v1862 = v1882;
												v1863 = v1883;
												v1864 = v1884;
												v1865 = v1885;
												v1866 = v1886;
											}
											let v1887 = v67 * 2u + v1861;
											let v1888 = density_state_[v1887];
											let v1889 = v51 + v1861;
											let v1890 = pressure_point_[v1889];
											let v1891 = max(min(bitcast<f32>(v1890.w), bitcast<f32>(v1888.y)), 0f);
											let v1892 = (v1858 + v1891);
											let v1893 = (v1859 + (v1891 * v1891));
											let v1894 = (v1857 + 1u);
											if (v1894 == v1837) {
												v1849 = v1892;
												v1850 = v1893;
												break;
											}
											else {
												v1840 = v34;
												v1841 = v1866;
												v1842 = v1865;
												v1843 = v1864;
												v1844 = v1863;
												v1845 = v1862;
												v1846 = v1894;
												v1847 = v1892;
												v1848 = v1893;
												continue;
											}
										}
										v1838 = v1850;
										v1839 = v1849;
									}
									v1835 = (((min(max((v1817 * (-4f)), 0f), 1f) * 0.95f) * v1838) / v1839);
								}
								v1812 = v1835;
							}
							let v1895 = (v1800 == 4294967295u);
							let v1896 = (!v1895);
							if v1896 {
								let v1897 = local1[v1785 + 3u];
								let v1898 = ((v1807 / v1744) + (v1743 * bitcast<f32>(v1897)));
								let v1899 = ((v557 * max(v1742, v1812)) * bitcast<f32>(materials_[v66 + 1u].x));
								let v1900 = (v1802 > 0.5f);
								let v1901 = v1747 + v1800 * 27u;
								let v1902 = colliders_[v1901 + 24u];
								let v1903 = bitcast<f32>(v1902.z);
								if (!(v1903 == 0f)) {
									let v1904 = colliders_[v1901 + 25u];
									if (!(bitcast<f32>(v1904.y) > 0f)) {
										let v1905 = (-v1898);
										let v1906 = (v1791 * v1905);
										let v1907 = (v1793 * v1905);
										let v1908 = (v1795 * v1905);
										let v1909 = colliders_[v1901 + 21u];
										let v1910 = colliders_[v1901 + 22u];
										let v1911 = (v54 - bitcast<f32>(v1909.w));
										let v1912 = (v55 - bitcast<f32>(v1910.x));
										let v1913 = (v56 - bitcast<f32>(v1910.y));
										let v1914 = (1f / v1903);
										let v1915 = (v1914 * ((v1908 * v1912) - (v1907 * v1913)));
										let v1916 = (v1914 * ((v1906 * v1913) - (v1908 * v1911)));
										let v1917 = (v1914 * ((v1907 * v1911) - (v1906 * v1912)));
										let v1918 = v1749 * 2u + v1800 * 31u;
										let v1919 = wide_from_float(min(max((v1906 * 16777216f), (-1e+15f)), 1e+15f));
										let v1920 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 16u], i32(v1919.x)));
										let v1921 = (u32((v1920 > (v1919.x ^ 4294967295u))) + vec2u(v1919.y >> 0u, 0u).x);
										if (v1921 != 0u) {
											atomicAdd(&impulse_sums_[v1918 * 2u + 17u], i32(v1921));
										}
										let v1922 = wide_from_float(min(max((v1907 * 16777216f), (-1e+15f)), 1e+15f));
										let v1923 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 18u], i32(v1922.x)));
										let v1924 = (u32((v1923 > (v1922.x ^ 4294967295u))) + vec2u(v1922.y >> 0u, 0u).x);
										if (v1924 != 0u) {
											atomicAdd(&impulse_sums_[v1918 * 2u + 19u], i32(v1924));
										}
										let v1925 = wide_from_float(min(max((v1908 * 16777216f), (-1e+15f)), 1e+15f));
										let v1926 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 20u], i32(v1925.x)));
										let v1927 = (u32((v1926 > (v1925.x ^ 4294967295u))) + vec2u(v1925.y >> 0u, 0u).x);
										if (v1927 != 0u) {
											atomicAdd(&impulse_sums_[v1918 * 2u + 21u], i32(v1927));
										}
										let v1928 = wide_from_float(min(max((v1915 * 16777216f), (-1e+15f)), 1e+15f));
										let v1929 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 22u], i32(v1928.x)));
										let v1930 = (u32((v1929 > (v1928.x ^ 4294967295u))) + vec2u(v1928.y >> 0u, 0u).x);
										if (v1930 != 0u) {
											atomicAdd(&impulse_sums_[v1918 * 2u + 23u], i32(v1930));
										}
										let v1931 = wide_from_float(min(max((v1916 * 16777216f), (-1e+15f)), 1e+15f));
										let v1932 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 24u], i32(v1931.x)));
										let v1933 = (u32((v1932 > (v1931.x ^ 4294967295u))) + vec2u(v1931.y >> 0u, 0u).x);
										if (v1933 != 0u) {
											atomicAdd(&impulse_sums_[v1918 * 2u + 25u], i32(v1933));
										}
										let v1934 = wide_from_float(min(max((v1917 * 16777216f), (-1e+15f)), 1e+15f));
										let v1935 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 26u], i32(v1934.x)));
										let v1936 = (u32((v1935 > (v1934.x ^ 4294967295u))) + vec2u(v1934.y >> 0u, 0u).x);
										if (v1936 != 0u) {
											atomicAdd(&impulse_sums_[v1918 * 2u + 27u], i32(v1936));
										}
										let v1937 = wide_from_float(min(max((v1898 * 16777216f), (-1e+15f)), 1e+15f));
										let v1938 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 28u], i32(v1937.x)));
										let v1939 = (u32((v1938 > (v1937.x ^ 4294967295u))) + vec2u(v1937.y >> 0u, 0u).x);
										if (v1939 != 0u) {
											atomicAdd(&impulse_sums_[v1918 * 2u + 29u], i32(v1939));
										}
										let v1940 = wide_from_float(min(max(((v1898 * v1899) * 16777216f), (-1e+15f)), 1e+15f));
										let v1941 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 30u], i32(v1940.x)));
										let v1942 = (u32((v1941 > (v1940.x ^ 4294967295u))) + vec2u(v1940.y >> 0u, 0u).x);
										if (v1942 != 0u) {
											atomicAdd(&impulse_sums_[v1918 * 2u + 31u], i32(v1942));
										}
										if v1900 {
											atomicMax(&impulse_sums_[v1918 * 2u + 54u], i32(bitcast<u32>((1f / max(v1899, 1e-20f)))));
										}
									}
								}
							}
							if (v1750 & (v1800 != 4294967295u)) {
								var v1943 = 0f;
								var v1944 = 0u;
								var v1945 = 0u;
								if v305 {
									let v1946 = nearby_[v1753];
									let v1947 = vec2u(v1946.x, v1946.y).x;
									v1943 = (f32((v1947 >> 16u)) * 1.5259022e-05f);
									v1944 = ((v1947 >> 4u) & 4095u);
									v1945 = v1752;
								}
								let v1948 = (v1791 * v1809);
								let v1949 = (v1793 * v1809);
								let v1950 = (v1795 * v1809);
								let v1951 = bitcast<f32>(materials_[v66 + 1u].x);
								if (!(v1943 == 0f)) {
									let v1952 = contacts_[v1945 + 1u];
									if (v1952.w == ((v1801 << 12u) | v1800)) {
										let v1953 = (v1800 & 4095u);
										let v1954 = (v1951 * (-v1943));
										let v1955 = (v1948 * v1954);
										let v1956 = (v1949 * v1954);
										let v1957 = (v1950 * v1954);
										let v1958 = v1747 + v1953 * 27u;
										let v1959 = colliders_[v1958 + 24u];
										let v1960 = bitcast<f32>(v1959.z);
										if (!(v1960 == 0f)) {
											if (!(((v1957 * v1957) + ((v1955 * v1955) + (v1956 * v1956))) == 0f)) {
												let v1961 = colliders_[v1958 + 21u];
												let v1962 = colliders_[v1958 + 22u];
												let v1963 = (v54 - bitcast<f32>(v1961.w));
												let v1964 = (v55 - bitcast<f32>(v1962.x));
												let v1965 = (v56 - bitcast<f32>(v1962.y));
												let v1966 = (1f / v1960);
												let v1967 = (v1966 * ((v1956 * v1965) - (v1957 * v1964)));
												let v1968 = (v1966 * ((v1957 * v1963) - (v1955 * v1965)));
												let v1969 = (v1966 * ((v1955 * v1964) - (v1956 * v1963)));
												let v1970 = v1749 * 2u + v1953 * 31u;
												let v1971 = wide_from_float(min(max((v1955 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1972 = u32(atomicAdd(&impulse_sums_[v1970 * 2u], i32(v1971.x)));
												let v1973 = (u32((v1972 > (v1971.x ^ 4294967295u))) + vec2u(v1971.y >> 0u, 0u).x);
												if (v1973 != 0u) {
													atomicAdd(&impulse_sums_[v1970 * 2u + 1u], i32(v1973));
												}
												let v1974 = wide_from_float(min(max((v1956 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1975 = u32(atomicAdd(&impulse_sums_[v1970 * 2u + 2u], i32(v1974.x)));
												let v1976 = (u32((v1975 > (v1974.x ^ 4294967295u))) + vec2u(v1974.y >> 0u, 0u).x);
												if (v1976 != 0u) {
													atomicAdd(&impulse_sums_[v1970 * 2u + 3u], i32(v1976));
												}
												let v1977 = wide_from_float(min(max((v1957 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1978 = u32(atomicAdd(&impulse_sums_[v1970 * 2u + 4u], i32(v1977.x)));
												let v1979 = (u32((v1978 > (v1977.x ^ 4294967295u))) + vec2u(v1977.y >> 0u, 0u).x);
												if (v1979 != 0u) {
													atomicAdd(&impulse_sums_[v1970 * 2u + 5u], i32(v1979));
												}
												let v1980 = wide_from_float(min(max((v1967 * 16777216f), (-1e+15f)), 1e+15f));
												let v1981 = u32(atomicAdd(&impulse_sums_[v1970 * 2u + 6u], i32(v1980.x)));
												let v1982 = (u32((v1981 > (v1980.x ^ 4294967295u))) + vec2u(v1980.y >> 0u, 0u).x);
												if (v1982 != 0u) {
													atomicAdd(&impulse_sums_[v1970 * 2u + 7u], i32(v1982));
												}
												let v1983 = wide_from_float(min(max((v1968 * 16777216f), (-1e+15f)), 1e+15f));
												let v1984 = u32(atomicAdd(&impulse_sums_[v1970 * 2u + 8u], i32(v1983.x)));
												let v1985 = (u32((v1984 > (v1983.x ^ 4294967295u))) + vec2u(v1983.y >> 0u, 0u).x);
												if (v1985 != 0u) {
													atomicAdd(&impulse_sums_[v1970 * 2u + 9u], i32(v1985));
												}
												let v1986 = wide_from_float(min(max((v1969 * 16777216f), (-1e+15f)), 1e+15f));
												let v1987 = u32(atomicAdd(&impulse_sums_[v1970 * 2u + 10u], i32(v1986.x)));
												let v1988 = (u32((v1987 > (v1986.x ^ 4294967295u))) + vec2u(v1986.y >> 0u, 0u).x);
												if (v1988 != 0u) {
													atomicAdd(&impulse_sums_[v1970 * 2u + 11u], i32(v1988));
												}
											}
										}
										let v1989 = (v1948 * v1943);
										let v1990 = (v1949 * v1943);
										let v1991 = (v1950 * v1943);
										let v1992 = ((v1991 * v1991) + ((v1989 * v1989) + (v1990 * v1990)));
										if (!(v1992 == 0f)) {
											let v1993 = (v1989 * v1951);
											let v1994 = (v1990 * v1951);
											let v1995 = (v1991 * v1951);
											let v1996 = v1747 + v1944 * 27u;
											let v1997 = colliders_[v1996 + 24u];
											let v1998 = bitcast<f32>(v1997.z);
											if (!(v1998 == 0f)) {
												if (!(((v1995 * v1995) + ((v1993 * v1993) + (v1994 * v1994))) == 0f)) {
													let v1999 = colliders_[v1996 + 21u];
													let v2000 = colliders_[v1996 + 22u];
													let v2001 = (v54 - bitcast<f32>(v1999.w));
													let v2002 = (v55 - bitcast<f32>(v2000.x));
													let v2003 = (v56 - bitcast<f32>(v2000.y));
													let v2004 = (1f / v1998);
													let v2005 = (v2004 * ((v1994 * v2003) - (v1995 * v2002)));
													let v2006 = (v2004 * ((v1995 * v2001) - (v1993 * v2003)));
													let v2007 = (v2004 * ((v1993 * v2002) - (v1994 * v2001)));
													let v2008 = v1749 * 2u + v1944 * 31u;
													let v2009 = wide_from_float(min(max((v1993 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2010 = u32(atomicAdd(&impulse_sums_[v2008 * 2u], i32(v2009.x)));
													let v2011 = (u32((v2010 > (v2009.x ^ 4294967295u))) + vec2u(v2009.y >> 0u, 0u).x);
													if (v2011 != 0u) {
														atomicAdd(&impulse_sums_[v2008 * 2u + 1u], i32(v2011));
													}
													let v2012 = wide_from_float(min(max((v1994 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2013 = u32(atomicAdd(&impulse_sums_[v2008 * 2u + 2u], i32(v2012.x)));
													let v2014 = (u32((v2013 > (v2012.x ^ 4294967295u))) + vec2u(v2012.y >> 0u, 0u).x);
													if (v2014 != 0u) {
														atomicAdd(&impulse_sums_[v2008 * 2u + 3u], i32(v2014));
													}
													let v2015 = wide_from_float(min(max((v1995 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2016 = u32(atomicAdd(&impulse_sums_[v2008 * 2u + 4u], i32(v2015.x)));
													let v2017 = (u32((v2016 > (v2015.x ^ 4294967295u))) + vec2u(v2015.y >> 0u, 0u).x);
													if (v2017 != 0u) {
														atomicAdd(&impulse_sums_[v2008 * 2u + 5u], i32(v2017));
													}
													let v2018 = wide_from_float(min(max((v2005 * 16777216f), (-1e+15f)), 1e+15f));
													let v2019 = u32(atomicAdd(&impulse_sums_[v2008 * 2u + 6u], i32(v2018.x)));
													let v2020 = (u32((v2019 > (v2018.x ^ 4294967295u))) + vec2u(v2018.y >> 0u, 0u).x);
													if (v2020 != 0u) {
														atomicAdd(&impulse_sums_[v2008 * 2u + 7u], i32(v2020));
													}
													let v2021 = wide_from_float(min(max((v2006 * 16777216f), (-1e+15f)), 1e+15f));
													let v2022 = u32(atomicAdd(&impulse_sums_[v2008 * 2u + 8u], i32(v2021.x)));
													let v2023 = (u32((v2022 > (v2021.x ^ 4294967295u))) + vec2u(v2021.y >> 0u, 0u).x);
													if (v2023 != 0u) {
														atomicAdd(&impulse_sums_[v2008 * 2u + 9u], i32(v2023));
													}
													let v2024 = wide_from_float(min(max((v2007 * 16777216f), (-1e+15f)), 1e+15f));
													let v2025 = u32(atomicAdd(&impulse_sums_[v2008 * 2u + 10u], i32(v2024.x)));
													let v2026 = (u32((v2025 > (v2024.x ^ 4294967295u))) + vec2u(v2024.y >> 0u, 0u).x);
													if (v2026 != 0u) {
														atomicAdd(&impulse_sums_[v2008 * 2u + 11u], i32(v2026));
													}
												}
											}
											let v2027 = inverseSqrt((v1992 + 1e-30f));
											let v2028 = colliders_[v1996 + 24u];
											if (v2028.w != 4294967295u) {
												let v2029 = (v1991 * v2027);
												let v2030 = (v1990 * v2027);
												let v2031 = (v1989 * v2027);
												let v2032 = v1754 * 2u + v2028.w * 77u;
												let v2033 = bodies_[v2032 + 4u];
												let v2034 = bodies_[v2032 + 5u];
												let v2035 = (v54 - bitcast<f32>(v2033.y));
												let v2036 = (v55 - bitcast<f32>(v2034.x));
												let v2037 = (v56 - bitcast<f32>(v2034.y));
												let v2038 = ((v2029 * v2036) - (v2030 * v2037));
												let v2039 = ((v2031 * v2037) - (v2029 * v2035));
												let v2040 = ((v2030 * v2035) - (v2031 * v2036));
												let v2041 = bodies_[v2032 + 66u];
												let v2042 = bodies_[v2032 + 67u];
												let v2043 = bodies_[v2032 + 68u];
												let v2044 = bodies_[v2032 + 69u];
												let v2045 = bodies_[v2032 + 70u];
												let v2046 = ((v2038 * (((bitcast<f32>(v2041.y) * v2038) + (v2039 * bitcast<f32>(v2043.x))) + (v2040 * bitcast<f32>(v2044.y)))) + (v2039 * (((bitcast<f32>(v2042.x) * v2038) + (v2039 * bitcast<f32>(v2043.y))) + (v2040 * bitcast<f32>(v2045.x)))));
												let v2047 = v1749 * 2u + v1944 * 31u;
												let v2048 = ((v1951 * (bitcast<f32>(v2041.x) + (v2046 + (v2040 * (((v2038 * bitcast<f32>(v2042.y)) + (v2039 * bitcast<f32>(v2044.x))) + (v2040 * bitcast<f32>(v2045.y))))))) * 16777216f);
												let v2049 = wide_from_float(min(max(v2048, (-1e+15f)), 1e+15f));
												let v2050 = u32(atomicAdd(&impulse_sums_[v2047 * 2u + 12u], i32(v2049.x)));
												let v2051 = (u32((v2050 > (v2049.x ^ 4294967295u))) + vec2u(v2049.y >> 0u, 0u).x);
												if (v2051 != 0u) {
													atomicAdd(&impulse_sums_[v2047 * 2u + 13u], i32(v2051));
												}
											}
										}
									}
								}
							}
							if v1811 {
								let v2052 = (max(v1809, (v1799 * (v1802 * (v557 * v1812)))) * bitcast<f32>(materials_[v66 + 1u].x));
								let v2053 = stack[102u];
								if (v2053 != 0u) {
									let v2054 = v1747 + v1800 * 27u;
									let v2055 = select(v1756, true, v1895);
									let v2056 = (!v2055);
									let v2057 = v1749 * 2u + v1800 * 31u;
									var v2058 = 0u;
									loop {
										let v2059 = v2058;
										let v2060 = v2059 * 2u;
										let v2061 = stack[v2060 * 4u + 103u];
										let v2062 = bitcast<f32>(v2061);
										let v2063 = stack[v2060 * 4u + 104u];
										let v2064 = bitcast<f32>(v2063);
										let v2065 = stack[v2060 * 4u + 105u];
										let v2066 = bitcast<f32>(v2065);
										let v2067 = stack[v2060 * 4u + 106u];
										let v2068 = bitcast<f32>(v2067);
										let v2069 = stack[v2060 * 4u + 107u];
										let v2070 = bitcast<f32>(v2069);
										let v2071 = stack[v2060 * 4u + 108u];
										if (v2071 != 4294967295u) {
											let v2072 = v1747 + v2071 * 27u;
											let v2073 = colliders_[v2072 + 24u];
											if (v2073.w != 4294967295u) {
												var v2074 = v2055;
												if v2056 {
													let v2075 = colliders_[v2054 + 24u];
													var v2076 = true;
													if (v2075.w != 4294967295u) {
														var v2077 = false;
														if (v2075.w != v2073.w) {
															let v2078 = colliders_[v2054 + 24u];
															let v2079 = colliders_[v2072 + 24u];
															v2077 = (!(bitcast<f32>(v2078.z) <= bitcast<f32>(v2079.z)));
														}
														v2076 = v2077;
													}
													v2074 = v2076;
												}
												if v2074 {
													let v2080 = (((v1791 * v2062) + (v1793 * v2064)) + (v1795 * v2066));
													let v2081 = colliders_[v2072 + 25u];
													let v2082 = bitcast<f32>(v2081.z);
													let v2083 = bitcast<f32>(v2081.w);
													let v2084 = colliders_[v2072 + 26u];
													let v2085 = bitcast<f32>(v2084.x);
													let v2086 = colliders_[v2072 + 21u];
													let v2087 = colliders_[v2072 + 22u];
													let v2088 = colliders_[v2072 + 19u];
													let v2089 = colliders_[v2072 + 20u];
													let v2090 = (bitcast<f32>(v2086.w) + (((v2082 * bitcast<f32>(v2088.z)) + (v2083 * bitcast<f32>(v2089.y))) + (v2085 * bitcast<f32>(v2086.x))));
													let v2091 = (bitcast<f32>(v2087.x) + (((v2082 * bitcast<f32>(v2088.w)) + (v2083 * bitcast<f32>(v2089.z))) + (v2085 * bitcast<f32>(v2086.y))));
													let v2092 = (bitcast<f32>(v2087.y) + (((v2082 * bitcast<f32>(v2089.x)) + (v2083 * bitcast<f32>(v2089.w))) + (v2085 * bitcast<f32>(v2086.z))));
													let v2093 = (v1757 + v2068);
													let v2094 = ((v54 - (v2062 * v2093)) - v2090);
													let v2095 = ((v55 - (v2064 * v2093)) - v2091);
													let v2096 = ((v56 - (v2066 * v2093)) - v2092);
													let v2097 = (min(max(((1.25f - ((v2068 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v2070 * (v1758 * ((((v2062 - (v1791 * v2080)) * v2094) + ((v2064 - (v1793 * v2080)) * v2095)) + ((v2066 - (v1795 * v2080)) * v2096)))));
													let v2098 = (min(max(((1.2f - ((v1755 * (v1797 - (v2068 * v2080))) + select((min(v2080, 0f) * 0.8f), 0f, v75))) * 2.4999998f), 0f), 1f) * v2097);
													if (!(v2098 == 0f)) {
														let v2099 = (v1802 * (v1799 * v2098));
														let v2100 = v1749 * 2u + v2071 * 31u;
														let v2101 = wide_from_float(min(max(((v1791 * v2099) * 16777216f), (-1e+15f)), 1e+15f));
														let v2102 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 44u], i32(v2101.x)));
														let v2103 = (u32((v2102 > (v2101.x ^ 4294967295u))) + vec2u(v2101.y >> 0u, 0u).x);
														if (v2103 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 45u], i32(v2103));
														}
														let v2104 = wide_from_float(min(max(((v1793 * v2099) * 16777216f), (-1e+15f)), 1e+15f));
														let v2105 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 46u], i32(v2104.x)));
														let v2106 = (u32((v2105 > (v2104.x ^ 4294967295u))) + vec2u(v2104.y >> 0u, 0u).x);
														if (v2106 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 47u], i32(v2106));
														}
														let v2107 = wide_from_float(min(max(((v1795 * v2099) * 16777216f), (-1e+15f)), 1e+15f));
														let v2108 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 48u], i32(v2107.x)));
														let v2109 = (u32((v2108 > (v2107.x ^ 4294967295u))) + vec2u(v2107.y >> 0u, 0u).x);
														if (v2109 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 49u], i32(v2109));
														}
														let v2110 = wide_from_float(min(max((v2099 * 16777216f), (-1e+15f)), 1e+15f));
														let v2111 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 50u], i32(v2110.x)));
														let v2112 = (u32((v2111 > (v2110.x ^ 4294967295u))) + vec2u(v2110.y >> 0u, 0u).x);
														if (v2112 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 51u], i32(v2112));
														}
														let v2113 = (v2090 + (v1759 * v2094));
														let v2114 = (v2091 + (v1759 * v2095));
														let v2115 = (v2092 + (v1759 * v2096));
														let v2116 = (v2052 * v2098);
														let v2117 = (v1791 * v2116);
														let v2118 = (v1793 * v2116);
														let v2119 = (v1795 * v2116);
														let v2120 = colliders_[v2072 + 21u];
														let v2121 = colliders_[v2072 + 22u];
														let v2122 = (v2113 - bitcast<f32>(v2120.w));
														let v2123 = (v2114 - bitcast<f32>(v2121.x));
														let v2124 = (v2115 - bitcast<f32>(v2121.y));
														let v2125 = colliders_[v2072 + 24u];
														let v2126 = (1f / bitcast<f32>(v2125.z));
														let v2127 = (v2126 * ((v2119 * v2123) - (v2118 * v2124)));
														let v2128 = (v2126 * ((v2117 * v2124) - (v2119 * v2122)));
														let v2129 = (v2126 * ((v2118 * v2122) - (v2117 * v2123)));
														let v2130 = wide_from_float(min(max((v2117 * 16777216f), (-1e+15f)), 1e+15f));
														let v2131 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 32u], i32(v2130.x)));
														let v2132 = (u32((v2131 > (v2130.x ^ 4294967295u))) + vec2u(v2130.y >> 0u, 0u).x);
														if (v2132 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 33u], i32(v2132));
														}
														let v2133 = wide_from_float(min(max((v2118 * 16777216f), (-1e+15f)), 1e+15f));
														let v2134 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 34u], i32(v2133.x)));
														let v2135 = (u32((v2134 > (v2133.x ^ 4294967295u))) + vec2u(v2133.y >> 0u, 0u).x);
														if (v2135 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 35u], i32(v2135));
														}
														let v2136 = wide_from_float(min(max((v2119 * 16777216f), (-1e+15f)), 1e+15f));
														let v2137 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 36u], i32(v2136.x)));
														let v2138 = (u32((v2137 > (v2136.x ^ 4294967295u))) + vec2u(v2136.y >> 0u, 0u).x);
														if (v2138 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 37u], i32(v2138));
														}
														let v2139 = wide_from_float(min(max((v2127 * 16777216f), (-1e+15f)), 1e+15f));
														let v2140 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 38u], i32(v2139.x)));
														let v2141 = (u32((v2140 > (v2139.x ^ 4294967295u))) + vec2u(v2139.y >> 0u, 0u).x);
														if (v2141 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 39u], i32(v2141));
														}
														let v2142 = wide_from_float(min(max((v2128 * 16777216f), (-1e+15f)), 1e+15f));
														let v2143 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 40u], i32(v2142.x)));
														let v2144 = (u32((v2143 > (v2142.x ^ 4294967295u))) + vec2u(v2142.y >> 0u, 0u).x);
														if (v2144 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 41u], i32(v2144));
														}
														let v2145 = wide_from_float(min(max((v2129 * 16777216f), (-1e+15f)), 1e+15f));
														let v2146 = u32(atomicAdd(&impulse_sums_[v2100 * 2u + 42u], i32(v2145.x)));
														let v2147 = (u32((v2146 > (v2145.x ^ 4294967295u))) + vec2u(v2145.y >> 0u, 0u).x);
														if (v2147 != 0u) {
															atomicAdd(&impulse_sums_[v2100 * 2u + 43u], i32(v2147));
														}
														let v2148 = u32(atomicLoad(&impulse_sums_[v2100 * 2u + 55u]));
														let v2149 = (1f - bitcast<f32>(v2148));
														let v2150 = (v2117 * v2149);
														let v2151 = (v2118 * v2149);
														let v2152 = (v2119 * v2149);
														if v1896 {
															let v2153 = colliders_[v2054 + 24u];
															let v2154 = bitcast<f32>(v2153.z);
															if (!(v2154 == 0f)) {
																if (!(((v2152 * v2152) + ((v2150 * v2150) + (v2151 * v2151))) == 0f)) {
																	let v2155 = colliders_[v2054 + 21u];
																	let v2156 = colliders_[v2054 + 22u];
																	let v2157 = (v2113 - bitcast<f32>(v2155.w));
																	let v2158 = (v2114 - bitcast<f32>(v2156.x));
																	let v2159 = (v2115 - bitcast<f32>(v2156.y));
																	let v2160 = (1f / v2154);
																	let v2161 = (v2160 * ((v2151 * v2159) - (v2152 * v2158)));
																	let v2162 = (v2160 * ((v2152 * v2157) - (v2150 * v2159)));
																	let v2163 = (v2160 * ((v2150 * v2158) - (v2151 * v2157)));
																	let v2164 = wide_from_float(min(max((v2150 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2165 = u32(atomicAdd(&impulse_sums_[v2057 * 2u], i32(v2164.x)));
																	let v2166 = (u32((v2165 > (v2164.x ^ 4294967295u))) + vec2u(v2164.y >> 0u, 0u).x);
																	if (v2166 != 0u) {
																		atomicAdd(&impulse_sums_[v2057 * 2u + 1u], i32(v2166));
																	}
																	let v2167 = wide_from_float(min(max((v2151 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2168 = u32(atomicAdd(&impulse_sums_[v2057 * 2u + 2u], i32(v2167.x)));
																	let v2169 = (u32((v2168 > (v2167.x ^ 4294967295u))) + vec2u(v2167.y >> 0u, 0u).x);
																	if (v2169 != 0u) {
																		atomicAdd(&impulse_sums_[v2057 * 2u + 3u], i32(v2169));
																	}
																	let v2170 = wide_from_float(min(max((v2152 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2171 = u32(atomicAdd(&impulse_sums_[v2057 * 2u + 4u], i32(v2170.x)));
																	let v2172 = (u32((v2171 > (v2170.x ^ 4294967295u))) + vec2u(v2170.y >> 0u, 0u).x);
																	if (v2172 != 0u) {
																		atomicAdd(&impulse_sums_[v2057 * 2u + 5u], i32(v2172));
																	}
																	let v2173 = wide_from_float(min(max((v2161 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2174 = u32(atomicAdd(&impulse_sums_[v2057 * 2u + 6u], i32(v2173.x)));
																	let v2175 = (u32((v2174 > (v2173.x ^ 4294967295u))) + vec2u(v2173.y >> 0u, 0u).x);
																	if (v2175 != 0u) {
																		atomicAdd(&impulse_sums_[v2057 * 2u + 7u], i32(v2175));
																	}
																	let v2176 = wide_from_float(min(max((v2162 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2177 = u32(atomicAdd(&impulse_sums_[v2057 * 2u + 8u], i32(v2176.x)));
																	let v2178 = (u32((v2177 > (v2176.x ^ 4294967295u))) + vec2u(v2176.y >> 0u, 0u).x);
																	if (v2178 != 0u) {
																		atomicAdd(&impulse_sums_[v2057 * 2u + 9u], i32(v2178));
																	}
																	let v2179 = wide_from_float(min(max((v2163 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2180 = u32(atomicAdd(&impulse_sums_[v2057 * 2u + 10u], i32(v2179.x)));
																	let v2181 = (u32((v2180 > (v2179.x ^ 4294967295u))) + vec2u(v2179.y >> 0u, 0u).x);
																	if (v2181 != 0u) {
																		atomicAdd(&impulse_sums_[v2057 * 2u + 11u], i32(v2181));
																	}
																}
															}
														}
													}
												}
											}
										}
										let v2182 = (v2059 + 1u);
										let v2183 = stack[102u];
										if (v2182 >= v2183) {
											break;
										}
										else {
											v2058 = v2182;
											continue;
										}
									}
								}
							}
							var v2184 = v1773;
							var v2185 = v1772;
							var v2186 = v1771;
							if (!(v1760 | v1895)) {
								let v2187 = v1747 + (v1800 & 4095u) * 27u;
								let v2188 = colliders_[v2187 + 22u];
								let v2189 = colliders_[v2187 + 23u];
								let v2190 = bitcast<f32>(v2189.y);
								let v2191 = bitcast<f32>(v2189.z);
								let v2192 = bitcast<f32>(v2189.w);
								let v2193 = colliders_[v2187 + 21u];
								let v2194 = (v54 - bitcast<f32>(v2193.w));
								let v2195 = (v55 - bitcast<f32>(v2188.x));
								let v2196 = (v56 - bitcast<f32>(v2188.y));
								let v2197 = (bitcast<f32>(v2188.z) + ((v2191 * v2196) - (v2192 * v2195)));
								let v2198 = (bitcast<f32>(v2188.w) + ((v2192 * v2194) - (v2190 * v2196)));
								let v2199 = (bitcast<f32>(v2189.x) + ((v2190 * v2195) - (v2191 * v2194)));
								let v2200 = colliders_[v2187 + 2u];
								var v2201 = 0f;
								var v2202 = 0f;
								var v2203 = 0f;
								if (!(bitcast<f32>(v2200.z) == 0f)) {
									let v2204 = colliders_[v2187 + 19u];
									let v2205 = bitcast<f32>(v2204.z);
									let v2206 = bitcast<f32>(v2204.w);
									let v2207 = colliders_[v2187 + 20u];
									let v2208 = bitcast<f32>(v2207.x);
									let v2209 = (((v2194 * v2205) + (v2195 * v2206)) + (v2196 * v2208));
									let v2210 = bitcast<f32>(v2207.y);
									let v2211 = bitcast<f32>(v2207.z);
									let v2212 = bitcast<f32>(v2207.w);
									let v2213 = (((v2194 * v2210) + (v2195 * v2211)) + (v2196 * v2212));
									let v2214 = colliders_[v2187 + 21u];
									let v2215 = bitcast<f32>(v2214.x);
									let v2216 = bitcast<f32>(v2214.y);
									let v2217 = bitcast<f32>(v2214.z);
									let v2218 = (((v2194 * v2215) + (v2195 * v2216)) + (v2196 * v2217));
									let v2219 = colliders_[v2187 + 2u];
									let v2220 = bitcast<f32>(v2219.w);
									let v2221 = colliders_[v2187];
									let v2222 = ((((v1801 << 12u) | v1800) >> 12u) * 3u);
									let v2223 = v2221.z + v2222;
									let v2224 = pool_[v2223];
									let v2225 = bitcast<f32>(v2224.x);
									let v2226 = bitcast<f32>(v2224.y);
									let v2227 = bitcast<f32>(v2224.z);
									let v2228 = pool_[v2223 + 1u];
									let v2229 = bitcast<f32>(v2228.x);
									let v2230 = bitcast<f32>(v2228.y);
									let v2231 = bitcast<f32>(v2228.z);
									let v2232 = pool_[v2223 + 2u];
									let v2233 = bitcast<f32>(v2232.x);
									let v2234 = bitcast<f32>(v2232.y);
									let v2235 = bitcast<f32>(v2232.z);
									var v2236 = v2225;
									var v2237 = v2226;
									var v2238 = v2227;
									var v2239 = v2229;
									var v2240 = v2230;
									var v2241 = v2231;
									var v2242 = v2233;
									var v2243 = v2234;
									var v2244 = v2235;
									if (!(v2220 == 0f)) {
										let v2245 = colliders_[v2187 + 2u];
										let v2246 = v2245.x + v2222;
										let v2247 = pool_[v2246];
										let v2248 = pool_[v2246 + 1u];
										let v2249 = pool_[v2246 + 2u];
										v2236 = (v2225 - (v2220 * bitcast<f32>(v2247.x)));
										v2237 = (v2226 - (v2220 * bitcast<f32>(v2247.y)));
										v2238 = (v2227 - (v2220 * bitcast<f32>(v2247.z)));
										v2239 = (v2229 - (v2220 * bitcast<f32>(v2248.x)));
										v2240 = (v2230 - (v2220 * bitcast<f32>(v2248.y)));
										v2241 = (v2231 - (v2220 * bitcast<f32>(v2248.z)));
										v2242 = (v2233 - (v2220 * bitcast<f32>(v2249.x)));
										v2243 = (v2234 - (v2220 * bitcast<f32>(v2249.y)));
										v2244 = (v2235 - (v2220 * bitcast<f32>(v2249.z)));
									}
									let v2250 = colliders_[v2187 + 7u];
									let v2251 = colliders_[v2187 + 8u];
									let v2252 = colliders_[v2187 + 9u];
									let v2253 = (((v2209 * bitcast<f32>(v2250.y)) + (v2213 * bitcast<f32>(v2251.x))) + (v2218 * bitcast<f32>(v2251.w)));
									let v2254 = (((v2209 * bitcast<f32>(v2250.z)) + (v2213 * bitcast<f32>(v2251.y))) + (v2218 * bitcast<f32>(v2252.x)));
									let v2255 = (((v2209 * bitcast<f32>(v2250.w)) + (v2213 * bitcast<f32>(v2251.z))) + (v2218 * bitcast<f32>(v2252.y)));
									let v2256 = (v2239 - v2236);
									let v2257 = (v2240 - v2237);
									let v2258 = (v2241 - v2238);
									let v2259 = (v2242 - v2236);
									let v2260 = (v2243 - v2237);
									let v2261 = (v2244 - v2238);
									let v2262 = ((v2257 * v2261) - (v2258 * v2260));
									let v2263 = ((v2258 * v2259) - (v2256 * v2261));
									let v2264 = ((v2256 * v2260) - (v2257 * v2259));
									let v2265 = (v2236 - v2253);
									let v2266 = (v2237 - v2254);
									let v2267 = (v2238 - v2255);
									let v2268 = (v2239 - v2253);
									let v2269 = (v2240 - v2254);
									let v2270 = (v2241 - v2255);
									let v2271 = (v2242 - v2253);
									let v2272 = (v2243 - v2254);
									let v2273 = (v2244 - v2255);
									let v2274 = max(((v2264 * ((v2268 * v2272) - (v2271 * v2269))) + ((v2262 * ((v2269 * v2273) - (v2272 * v2270))) + (v2263 * ((v2271 * v2270) - (v2268 * v2273))))), 1e-30f);
									let v2275 = max(((v2264 * ((v2271 * v2266) - (v2265 * v2272))) + ((v2262 * ((v2272 * v2267) - (v2266 * v2273))) + (v2263 * ((v2265 * v2273) - (v2271 * v2267))))), 1e-30f);
									let v2276 = max(((v2264 * ((v2265 * v2269) - (v2268 * v2266))) + ((v2262 * ((v2266 * v2270) - (v2269 * v2267))) + (v2263 * ((v2268 * v2267) - (v2265 * v2270))))), 1e-30f);
									let v2277 = (1f / (v2276 + (v2274 + v2275)));
									let v2278 = (v2274 * v2277);
									let v2279 = (v2275 * v2277);
									let v2280 = (v2276 * v2277);
									let v2281 = colliders_[v2187 + 2u];
									let v2282 = v2281.x + v2222;
									let v2283 = pool_[v2282];
									let v2284 = pool_[v2282 + 1u];
									let v2285 = pool_[v2282 + 2u];
									let v2286 = ((bitcast<f32>(v2285.x) * v2280) + ((bitcast<f32>(v2283.x) * v2278) + (bitcast<f32>(v2284.x) * v2279)));
									let v2287 = ((bitcast<f32>(v2285.y) * v2280) + ((bitcast<f32>(v2283.y) * v2278) + (bitcast<f32>(v2284.y) * v2279)));
									let v2288 = ((bitcast<f32>(v2285.z) * v2280) + ((bitcast<f32>(v2283.z) * v2278) + (bitcast<f32>(v2284.z) * v2279)));
									let v2289 = colliders_[v2187 + 5u];
									let v2290 = colliders_[v2187 + 6u];
									let v2291 = (((bitcast<f32>(v2289.x) * v2286) + (bitcast<f32>(v2289.w) * v2287)) + (v2288 * bitcast<f32>(v2290.z)));
									let v2292 = (((bitcast<f32>(v2289.y) * v2286) + (bitcast<f32>(v2290.x) * v2287)) + (v2288 * bitcast<f32>(v2290.w)));
									let v2293 = (((bitcast<f32>(v2289.z) * v2286) + (bitcast<f32>(v2290.y) * v2287)) + (v2288 * bitcast<f32>(v2250.x)));
									v2201 = (((v2208 * v2291) + (v2212 * v2292)) + (v2217 * v2293));
									v2202 = (((v2206 * v2291) + (v2211 * v2292)) + (v2216 * v2293));
									v2203 = (((v2205 * v2291) + (v2210 * v2292)) + (v2215 * v2293));
								}
								v2184 = (v2199 + v2201);
								v2185 = (v2198 + v2202);
								v2186 = (v2197 + v2203);
							}
							let v2294 = (v62 - v2186);
							let v2295 = (v63 - v2185);
							let v2296 = (v64 - v2184);
							var v2297 = (-1f);
							if v1896 {
								let v2298 = v1747 + v1800 * 27u;
								let v2299 = colliders_[v2298 + 24u];
								v2297 = bitcast<f32>(v2299.x);
							}
							let v2300 = (((v1791 * v2294) + (v1793 * v2295)) + (v1795 * v2296));
							var v2301 = f32();
							var v2302 = f32();
							var v2303 = f32();
							var v2304 = true;
							if (!(v2297 < 0f)) {
								let v2305 = ((v2294 - (v1791 * v2300)) * 0.3f);
								let v2306 = ((v2295 - (v1793 * v2300)) * 0.3f);
								let v2307 = ((v2296 - (v1795 * v2300)) * 0.3f);
								let v2308 = (max(v1809, 0f) * v2297);
								let v2309 = ((v2307 * v2307) + ((v2305 * v2305) + (v2306 * v2306)));
								var v2310 = v2307;
								var v2311 = v2306;
								var v2312 = v2305;
								if (v2309 > (v2308 * v2308)) {
									let v2313 = (v2308 * inverseSqrt(v2309));
									v2310 = (v2307 * v2313);
									v2311 = (v2306 * v2313);
									v2312 = (v2305 * v2313);
								}
								v2301 = v2310;
								v2302 = v2311;
								v2303 = v2312;
								v2304 = false;
							}
							var v2314 = v2303;
							var v2315 = v2302;
							var v2316 = v2301;
							if v2304 {
								let v2317 = min(((v316 * ((v1799 * v1802) * (v1774 + (sqrt((((v2294 * v2294) + (v2295 * v2295)) + (v2296 * v2296))) * 0.003f)))) / v47), 0.3f);
								v2314 = (v2294 * v2317);
								v2315 = (v2295 * v2317);
								v2316 = (v2296 * v2317);
							}
							var v2318 = 0f;
							if v1896 {
								let v2319 = v1747 + v1800 * 27u;
								let v2320 = colliders_[v2319 + 24u];
								v2318 = select(v1802, 0f, (v2320.w == 4294967295u));
							}
							let v2321 = (v2300 * (v2318 * (-0.02f)));
							let v2322 = ((v1791 * v2321) - v2314);
							let v2323 = ((v1793 * v2321) - v2315);
							let v2324 = ((v1795 * v2321) - v2316);
							let v2325 = (v1804 + v2322);
							let v2326 = (v1805 + v2323);
							let v2327 = (v1806 + v2324);
							let v2328 = bitcast<f32>(materials_[v66 + 1u].x);
							let v2329 = (v2328 * ((v1791 * v1809) + v2322));
							let v2330 = (v2328 * ((v1793 * v1809) + v2323));
							let v2331 = (v2328 * ((v1795 * v1809) + v2324));
							if v1896 {
								let v2332 = v1747 + v1800 * 27u;
								let v2333 = colliders_[v2332 + 24u];
								let v2334 = bitcast<f32>(v2333.z);
								if (!(v2334 == 0f)) {
									if (!(((v2331 * v2331) + ((v2329 * v2329) + (v2330 * v2330))) == 0f)) {
										let v2335 = colliders_[v2332 + 21u];
										let v2336 = colliders_[v2332 + 22u];
										let v2337 = (v54 - bitcast<f32>(v2335.w));
										let v2338 = (v55 - bitcast<f32>(v2336.x));
										let v2339 = (v56 - bitcast<f32>(v2336.y));
										let v2340 = (1f / v2334);
										let v2341 = (v2340 * ((v2330 * v2339) - (v2331 * v2338)));
										let v2342 = (v2340 * ((v2331 * v2337) - (v2329 * v2339)));
										let v2343 = (v2340 * ((v2329 * v2338) - (v2330 * v2337)));
										let v2344 = v1749 * 2u + v1800 * 31u;
										let v2345 = wide_from_float(min(max((v2329 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2346 = u32(atomicAdd(&impulse_sums_[v2344 * 2u], i32(v2345.x)));
										let v2347 = (u32((v2346 > (v2345.x ^ 4294967295u))) + vec2u(v2345.y >> 0u, 0u).x);
										if (v2347 != 0u) {
											atomicAdd(&impulse_sums_[v2344 * 2u + 1u], i32(v2347));
										}
										let v2348 = wide_from_float(min(max((v2330 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2349 = u32(atomicAdd(&impulse_sums_[v2344 * 2u + 2u], i32(v2348.x)));
										let v2350 = (u32((v2349 > (v2348.x ^ 4294967295u))) + vec2u(v2348.y >> 0u, 0u).x);
										if (v2350 != 0u) {
											atomicAdd(&impulse_sums_[v2344 * 2u + 3u], i32(v2350));
										}
										let v2351 = wide_from_float(min(max((v2331 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2352 = u32(atomicAdd(&impulse_sums_[v2344 * 2u + 4u], i32(v2351.x)));
										let v2353 = (u32((v2352 > (v2351.x ^ 4294967295u))) + vec2u(v2351.y >> 0u, 0u).x);
										if (v2353 != 0u) {
											atomicAdd(&impulse_sums_[v2344 * 2u + 5u], i32(v2353));
										}
										let v2354 = wide_from_float(min(max((v2341 * 16777216f), (-1e+15f)), 1e+15f));
										let v2355 = u32(atomicAdd(&impulse_sums_[v2344 * 2u + 6u], i32(v2354.x)));
										let v2356 = (u32((v2355 > (v2354.x ^ 4294967295u))) + vec2u(v2354.y >> 0u, 0u).x);
										if (v2356 != 0u) {
											atomicAdd(&impulse_sums_[v2344 * 2u + 7u], i32(v2356));
										}
										let v2357 = wide_from_float(min(max((v2342 * 16777216f), (-1e+15f)), 1e+15f));
										let v2358 = u32(atomicAdd(&impulse_sums_[v2344 * 2u + 8u], i32(v2357.x)));
										let v2359 = (u32((v2358 > (v2357.x ^ 4294967295u))) + vec2u(v2357.y >> 0u, 0u).x);
										if (v2359 != 0u) {
											atomicAdd(&impulse_sums_[v2344 * 2u + 9u], i32(v2359));
										}
										let v2360 = wide_from_float(min(max((v2343 * 16777216f), (-1e+15f)), 1e+15f));
										let v2361 = u32(atomicAdd(&impulse_sums_[v2344 * 2u + 10u], i32(v2360.x)));
										let v2362 = (u32((v2361 > (v2360.x ^ 4294967295u))) + vec2u(v2360.y >> 0u, 0u).x);
										if (v2362 != 0u) {
											atomicAdd(&impulse_sums_[v2344 * 2u + 11u], i32(v2362));
										}
									}
								}
							}
							if (v2318 > 0f) {
								let v2363 = (v2318 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2364 = v1747 + v1800 * 27u;
								let v2365 = colliders_[v2364 + 24u];
								if (v2365.w != 4294967295u) {
									let v2366 = v1754 * 2u + v2365.w * 77u;
									let v2367 = bodies_[v2366 + 4u];
									let v2368 = bodies_[v2366 + 5u];
									let v2369 = (v54 - bitcast<f32>(v2367.y));
									let v2370 = (v55 - bitcast<f32>(v2368.x));
									let v2371 = (v56 - bitcast<f32>(v2368.y));
									let v2372 = ((v1795 * v2370) - (v1793 * v2371));
									let v2373 = ((v1791 * v2371) - (v1795 * v2369));
									let v2374 = ((v1793 * v2369) - (v1791 * v2370));
									let v2375 = bodies_[v2366 + 66u];
									let v2376 = bodies_[v2366 + 67u];
									let v2377 = bodies_[v2366 + 68u];
									let v2378 = bodies_[v2366 + 69u];
									let v2379 = bodies_[v2366 + 70u];
									let v2380 = ((v2372 * (((bitcast<f32>(v2375.y) * v2372) + (v2373 * bitcast<f32>(v2377.x))) + (v2374 * bitcast<f32>(v2378.y)))) + (v2373 * (((bitcast<f32>(v2376.x) * v2372) + (v2373 * bitcast<f32>(v2377.y))) + (v2374 * bitcast<f32>(v2379.x)))));
									let v2381 = v1749 * 2u + v1800 * 31u;
									let v2382 = ((v2363 * (bitcast<f32>(v2375.x) + (v2380 + (v2374 * (((v2372 * bitcast<f32>(v2376.y)) + (v2373 * bitcast<f32>(v2378.x))) + (v2374 * bitcast<f32>(v2379.y))))))) * 16777216f);
									let v2383 = wide_from_float(min(max(v2382, (-1e+15f)), 1e+15f));
									let v2384 = u32(atomicAdd(&impulse_sums_[v2381 * 2u + 12u], i32(v2383.x)));
									let v2385 = (u32((v2384 > (v2383.x ^ 4294967295u))) + vec2u(v2383.y >> 0u, 0u).x);
									if (v2385 != 0u) {
										atomicAdd(&impulse_sums_[v2381 * 2u + 13u], i32(v2385));
									}
									let v2386 = wide_from_float(min(max((v2363 * 16777216f), (-1e+15f)), 1e+15f));
									let v2387 = u32(atomicAdd(&impulse_sums_[v2381 * 2u + 14u], i32(v2386.x)));
									let v2388 = (u32((v2387 > (v2386.x ^ 4294967295u))) + vec2u(v2386.y >> 0u, 0u).x);
									if (v2388 != 0u) {
										atomicAdd(&impulse_sums_[v2381 * 2u + 15u], i32(v2388));
									}
								}
							}
							let v2389 = (v1785 + 1u);
							let v2390 = stack[102u];
							if (v2389 >= v2390) {
								v1781 = v2325;
								v1782 = v2326;
								v1783 = v2327;
								break;
							}
							else {
								v1776 = v2390;
								v1777 = v2389;
								v1778 = v2327;
								v1779 = v2326;
								v1780 = v2325;
								continue;
							}
						}
						v1737 = v1783;
						v1738 = v1782;
						v1739 = v1781;
					}
					let v2391 = (v62 + (v317 + v1739));
					let v2392 = (v63 + (v318 + v1738));
					let v2393 = (v64 + (v319 + v1737));
					var v2394 = v2393;
					var v2395 = v2392;
					var v2396 = v2391;
					if v425 {
						let v2397 = contacts_[v308 + 1u];
						let v2398 = bitcast<f32>(v2397.x);
						let v2399 = bitcast<f32>(v2397.y);
						let v2400 = bitcast<f32>(v2397.z);
						let v2401 = contacts_[v308];
						let v2402 = (((v2398 * bitcast<f32>(v2401.x)) + (v2399 * bitcast<f32>(v2401.y))) + (v2400 * bitcast<f32>(v2401.z)));
						var v2403 = v2391;
						var v2404 = v2392;
						var v2405 = v2393;
						if (v2402 < 0f) {
							let v2406 = (((v2398 * v2398) + (v2399 * v2399)) + (v2400 * v2400));
							var v2407 = v2393;
							var v2408 = v2392;
							var v2409 = v2391;
							if ((v2402 * v2402) > (v2406 * 0.85f)) {
								let v2410 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2411 = (min(max((((v47 * v2406) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2412 = contacts_[v308 + 1u];
								let v2413 = (v2412.w & 4095u);
								let v2414 = signature_[13u].x;
								let v2415 = v2414 + v2413 * 27u;
								let v2416 = colliders_[v2415 + 22u];
								let v2417 = colliders_[v2415 + 23u];
								let v2418 = bitcast<f32>(v2417.y);
								let v2419 = bitcast<f32>(v2417.z);
								let v2420 = bitcast<f32>(v2417.w);
								let v2421 = colliders_[v2415 + 21u];
								let v2422 = (v54 - bitcast<f32>(v2421.w));
								let v2423 = (v55 - bitcast<f32>(v2416.x));
								let v2424 = (v56 - bitcast<f32>(v2416.y));
								let v2425 = (bitcast<f32>(v2416.z) + ((v2419 * v2424) - (v2420 * v2423)));
								let v2426 = (bitcast<f32>(v2416.w) + ((v2420 * v2422) - (v2418 * v2424)));
								let v2427 = (bitcast<f32>(v2417.x) + ((v2418 * v2423) - (v2419 * v2422)));
								let v2428 = colliders_[v2415 + 2u];
								var v2429 = 0f;
								var v2430 = 0f;
								var v2431 = 0f;
								if (!(bitcast<f32>(v2428.z) == 0f)) {
									let v2432 = colliders_[v2415 + 19u];
									let v2433 = bitcast<f32>(v2432.z);
									let v2434 = bitcast<f32>(v2432.w);
									let v2435 = colliders_[v2415 + 20u];
									let v2436 = bitcast<f32>(v2435.x);
									let v2437 = (((v2422 * v2433) + (v2423 * v2434)) + (v2424 * v2436));
									let v2438 = bitcast<f32>(v2435.y);
									let v2439 = bitcast<f32>(v2435.z);
									let v2440 = bitcast<f32>(v2435.w);
									let v2441 = (((v2422 * v2438) + (v2423 * v2439)) + (v2424 * v2440));
									let v2442 = colliders_[v2415 + 21u];
									let v2443 = bitcast<f32>(v2442.x);
									let v2444 = bitcast<f32>(v2442.y);
									let v2445 = bitcast<f32>(v2442.z);
									let v2446 = (((v2422 * v2443) + (v2423 * v2444)) + (v2424 * v2445));
									let v2447 = colliders_[v2415 + 2u];
									let v2448 = bitcast<f32>(v2447.w);
									let v2449 = colliders_[v2415];
									let v2450 = ((v2412.w >> 12u) * 3u);
									let v2451 = v2449.z + v2450;
									let v2452 = pool_[v2451];
									let v2453 = bitcast<f32>(v2452.x);
									let v2454 = bitcast<f32>(v2452.y);
									let v2455 = bitcast<f32>(v2452.z);
									let v2456 = pool_[v2451 + 1u];
									let v2457 = bitcast<f32>(v2456.x);
									let v2458 = bitcast<f32>(v2456.y);
									let v2459 = bitcast<f32>(v2456.z);
									let v2460 = pool_[v2451 + 2u];
									let v2461 = bitcast<f32>(v2460.x);
									let v2462 = bitcast<f32>(v2460.y);
									let v2463 = bitcast<f32>(v2460.z);
									var v2464 = v2453;
									var v2465 = v2454;
									var v2466 = v2455;
									var v2467 = v2457;
									var v2468 = v2458;
									var v2469 = v2459;
									var v2470 = v2461;
									var v2471 = v2462;
									var v2472 = v2463;
									if (!(v2448 == 0f)) {
										let v2473 = colliders_[v2415 + 2u];
										let v2474 = v2473.x + v2450;
										let v2475 = pool_[v2474];
										let v2476 = pool_[v2474 + 1u];
										let v2477 = pool_[v2474 + 2u];
										v2464 = (v2453 - (v2448 * bitcast<f32>(v2475.x)));
										v2465 = (v2454 - (v2448 * bitcast<f32>(v2475.y)));
										v2466 = (v2455 - (v2448 * bitcast<f32>(v2475.z)));
										v2467 = (v2457 - (v2448 * bitcast<f32>(v2476.x)));
										v2468 = (v2458 - (v2448 * bitcast<f32>(v2476.y)));
										v2469 = (v2459 - (v2448 * bitcast<f32>(v2476.z)));
										v2470 = (v2461 - (v2448 * bitcast<f32>(v2477.x)));
										v2471 = (v2462 - (v2448 * bitcast<f32>(v2477.y)));
										v2472 = (v2463 - (v2448 * bitcast<f32>(v2477.z)));
									}
									let v2478 = colliders_[v2415 + 7u];
									let v2479 = colliders_[v2415 + 8u];
									let v2480 = colliders_[v2415 + 9u];
									let v2481 = (((v2437 * bitcast<f32>(v2478.y)) + (v2441 * bitcast<f32>(v2479.x))) + (v2446 * bitcast<f32>(v2479.w)));
									let v2482 = (((v2437 * bitcast<f32>(v2478.z)) + (v2441 * bitcast<f32>(v2479.y))) + (v2446 * bitcast<f32>(v2480.x)));
									let v2483 = (((v2437 * bitcast<f32>(v2478.w)) + (v2441 * bitcast<f32>(v2479.z))) + (v2446 * bitcast<f32>(v2480.y)));
									let v2484 = (v2467 - v2464);
									let v2485 = (v2468 - v2465);
									let v2486 = (v2469 - v2466);
									let v2487 = (v2470 - v2464);
									let v2488 = (v2471 - v2465);
									let v2489 = (v2472 - v2466);
									let v2490 = ((v2485 * v2489) - (v2486 * v2488));
									let v2491 = ((v2486 * v2487) - (v2484 * v2489));
									let v2492 = ((v2484 * v2488) - (v2485 * v2487));
									let v2493 = (v2464 - v2481);
									let v2494 = (v2465 - v2482);
									let v2495 = (v2466 - v2483);
									let v2496 = (v2467 - v2481);
									let v2497 = (v2468 - v2482);
									let v2498 = (v2469 - v2483);
									let v2499 = (v2470 - v2481);
									let v2500 = (v2471 - v2482);
									let v2501 = (v2472 - v2483);
									let v2502 = max(((v2492 * ((v2496 * v2500) - (v2499 * v2497))) + ((v2490 * ((v2497 * v2501) - (v2500 * v2498))) + (v2491 * ((v2499 * v2498) - (v2496 * v2501))))), 1e-30f);
									let v2503 = max(((v2492 * ((v2499 * v2494) - (v2493 * v2500))) + ((v2490 * ((v2500 * v2495) - (v2494 * v2501))) + (v2491 * ((v2493 * v2501) - (v2499 * v2495))))), 1e-30f);
									let v2504 = max(((v2492 * ((v2493 * v2497) - (v2496 * v2494))) + ((v2490 * ((v2494 * v2498) - (v2497 * v2495))) + (v2491 * ((v2496 * v2495) - (v2493 * v2498))))), 1e-30f);
									let v2505 = (1f / (v2504 + (v2502 + v2503)));
									let v2506 = (v2502 * v2505);
									let v2507 = (v2503 * v2505);
									let v2508 = (v2504 * v2505);
									let v2509 = colliders_[v2415 + 2u];
									let v2510 = v2509.x + v2450;
									let v2511 = pool_[v2510];
									let v2512 = pool_[v2510 + 1u];
									let v2513 = pool_[v2510 + 2u];
									let v2514 = ((bitcast<f32>(v2513.x) * v2508) + ((bitcast<f32>(v2511.x) * v2506) + (bitcast<f32>(v2512.x) * v2507)));
									let v2515 = ((bitcast<f32>(v2513.y) * v2508) + ((bitcast<f32>(v2511.y) * v2506) + (bitcast<f32>(v2512.y) * v2507)));
									let v2516 = ((bitcast<f32>(v2513.z) * v2508) + ((bitcast<f32>(v2511.z) * v2506) + (bitcast<f32>(v2512.z) * v2507)));
									let v2517 = colliders_[v2415 + 5u];
									let v2518 = colliders_[v2415 + 6u];
									let v2519 = (((bitcast<f32>(v2517.x) * v2514) + (bitcast<f32>(v2517.w) * v2515)) + (v2516 * bitcast<f32>(v2518.z)));
									let v2520 = (((bitcast<f32>(v2517.y) * v2514) + (bitcast<f32>(v2518.x) * v2515)) + (v2516 * bitcast<f32>(v2518.w)));
									let v2521 = (((bitcast<f32>(v2517.z) * v2514) + (bitcast<f32>(v2518.y) * v2515)) + (v2516 * bitcast<f32>(v2478.x)));
									v2429 = (((v2436 * v2519) + (v2440 * v2520)) + (v2445 * v2521));
									v2430 = (((v2434 * v2519) + (v2439 * v2520)) + (v2444 * v2521));
									v2431 = (((v2433 * v2519) + (v2438 * v2520)) + (v2443 * v2521));
								}
								let v2522 = (v2411 * ((v2425 + v2431) - v2391));
								let v2523 = (v2411 * ((v2426 + v2430) - v2392));
								let v2524 = (v2411 * ((v2427 + v2429) - v2393));
								let v2525 = (v2410 * v2522);
								let v2526 = (v2410 * v2523);
								let v2527 = (v2410 * v2524);
								let v2528 = colliders_[v2415 + 24u];
								let v2529 = bitcast<f32>(v2528.z);
								if (!(v2529 == 0f)) {
									if (!((((v2525 * v2525) + (v2526 * v2526)) + (v2527 * v2527)) == 0f)) {
										let v2530 = (1f / v2529);
										let v2531 = (v2530 * ((v2424 * v2526) - (v2423 * v2527)));
										let v2532 = (v2530 * ((v2422 * v2527) - (v2424 * v2525)));
										let v2533 = (v2530 * ((v2423 * v2525) - (v2422 * v2526)));
										let v2534 = signature_[15u].x;
										let v2535 = v2534 * 2u + v2413 * 31u;
										let v2536 = wide_from_float(min(max((v2525 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2537 = u32(atomicAdd(&impulse_sums_[v2535 * 2u], i32(v2536.x)));
										let v2538 = (u32((v2537 > (v2536.x ^ 4294967295u))) + vec2u(v2536.y >> 0u, 0u).x);
										if (v2538 != 0u) {
											atomicAdd(&impulse_sums_[v2535 * 2u + 1u], i32(v2538));
										}
										let v2539 = wide_from_float(min(max((v2526 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2540 = u32(atomicAdd(&impulse_sums_[v2535 * 2u + 2u], i32(v2539.x)));
										let v2541 = (u32((v2540 > (v2539.x ^ 4294967295u))) + vec2u(v2539.y >> 0u, 0u).x);
										if (v2541 != 0u) {
											atomicAdd(&impulse_sums_[v2535 * 2u + 3u], i32(v2541));
										}
										let v2542 = wide_from_float(min(max((v2527 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2543 = u32(atomicAdd(&impulse_sums_[v2535 * 2u + 4u], i32(v2542.x)));
										let v2544 = (u32((v2543 > (v2542.x ^ 4294967295u))) + vec2u(v2542.y >> 0u, 0u).x);
										if (v2544 != 0u) {
											atomicAdd(&impulse_sums_[v2535 * 2u + 5u], i32(v2544));
										}
										let v2545 = wide_from_float(min(max((v2531 * 16777216f), (-1e+15f)), 1e+15f));
										let v2546 = u32(atomicAdd(&impulse_sums_[v2535 * 2u + 6u], i32(v2545.x)));
										let v2547 = (u32((v2546 > (v2545.x ^ 4294967295u))) + vec2u(v2545.y >> 0u, 0u).x);
										if (v2547 != 0u) {
											atomicAdd(&impulse_sums_[v2535 * 2u + 7u], i32(v2547));
										}
										let v2548 = wide_from_float(min(max((v2532 * 16777216f), (-1e+15f)), 1e+15f));
										let v2549 = u32(atomicAdd(&impulse_sums_[v2535 * 2u + 8u], i32(v2548.x)));
										let v2550 = (u32((v2549 > (v2548.x ^ 4294967295u))) + vec2u(v2548.y >> 0u, 0u).x);
										if (v2550 != 0u) {
											atomicAdd(&impulse_sums_[v2535 * 2u + 9u], i32(v2550));
										}
										let v2551 = wide_from_float(min(max((v2533 * 16777216f), (-1e+15f)), 1e+15f));
										let v2552 = u32(atomicAdd(&impulse_sums_[v2535 * 2u + 10u], i32(v2551.x)));
										let v2553 = (u32((v2552 > (v2551.x ^ 4294967295u))) + vec2u(v2551.y >> 0u, 0u).x);
										if (v2553 != 0u) {
											atomicAdd(&impulse_sums_[v2535 * 2u + 11u], i32(v2553));
										}
									}
								}
								v2407 = (v2393 + v2524);
								v2408 = (v2392 + v2523);
								v2409 = (v2391 + v2522);
							}
							v2403 = v2409;
							v2404 = v2408;
							v2405 = v2407;
						}
						let v2554 = stack[102u];
						var v2555 = v2405;
						var v2556 = v2404;
						var v2557 = v2403;
						if (v2554 > 1u) {
							let v2558 = (v46 * 2.4f);
							let v2559 = stack[109u];
							let v2560 = ((v2559 & 2097152u) != 0u);
							var v2561 = 1u;
							var v2562 = false;
							var v2563 = bool();
							loop {
								let v2564 = v2561;
								let v2565 = v2562;
								let v2566 = v2564 * 2u;
								let v2567 = stack[v2566 * 4u + 103u];
								let v2568 = bitcast<f32>(v2567);
								let v2569 = stack[v2566 * 4u + 104u];
								let v2570 = bitcast<f32>(v2569);
								let v2571 = stack[v2566 * 4u + 105u];
								let v2572 = bitcast<f32>(v2571);
								let v2573 = stack[v2566 * 4u + 109u];
								let v2574 = ((v2573 & 2097152u) == 0u);
								let v2575 = stack[v2566 * 4u + 108u];
								let v2576 = ((v2573 & 1048576u) != 0u);
								var v2577 = 0u;
								var v2578 = v2565;
								var v2579 = bool();
								loop {
									let v2580 = v2577;
									let v2581 = v2578;
									let v2582 = v2580 * 2u;
									let v2583 = stack[v2582 * 4u + 103u];
									let v2584 = stack[v2582 * 4u + 104u];
									let v2585 = stack[v2582 * 4u + 105u];
									let v2586 = (((v2568 * bitcast<f32>(v2583)) + (v2570 * bitcast<f32>(v2584))) + (v2572 * bitcast<f32>(v2585)));
									var v2587 = true;
									if (v2586 <= (-0.999f)) {
										let v2588 = stack[v2566 * 4u + 106u];
										let v2589 = stack[v2582 * 4u + 106u];
										v2587 = (!((bitcast<f32>(v2588) + bitcast<f32>(v2589)) > v2558));
									}
									var v2590 = true;
									if v2574 {
										let v2591 = stack[v2582 * 4u + 109u];
										v2590 = select(v2560, true, ((v2591 & 2097152u) != 0u));
									}
									let v2592 = stack[v2582 * 4u + 108u];
									var v2593 = false;
									if (!((v2575 == v2592) & v2590)) {
										let v2594 = ((v2586 > 0.95f) & (v2575 != v2592));
										var v2595 = (!v2594);
										if (!select(v2576, true, v2594)) {
											let v2596 = stack[v2582 * 4u + 109u];
											v2595 = select(((abs(v2586) > 0.1f) & v2587), true, ((v2596 & 1048576u) != 0u));
										}
										v2593 = v2595;
									}
									let v2597 = (v2581 | v2593);
									let v2598 = (v2580 + 1u);
									if (v2598 == v2564) {
										v2579 = v2597;
										break;
									}
									else {
										v2577 = v2598;
										v2578 = v2597;
										continue;
									}
								}
								let v2599 = (v2564 + 1u);
								if (v2599 == v2554) {
									v2563 = v2579;
									break;
								}
								else {
									v2561 = v2599;
									v2562 = v2579;
									continue;
								}
							}
							var v2600 = v2405;
							var v2601 = v2404;
							var v2602 = v2403;
							if v2563 {
								let v2603 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2604 = (signature_[13u].z == 0u);
								var v2605 = f32();
								var v2606 = f32();
								var v2607 = f32();
								var v2608 = f32();
								var v2609 = f32();
								var v2610 = f32();
								var v2611 = v2604;
								if (!v2604) {
									let v2612 = stack[108u];
									var v2613 = f32();
									var v2614 = f32();
									var v2615 = f32();
									var v2616 = f32();
									var v2617 = f32();
									var v2618 = f32();
									var v2619 = true;
									if (v2612 != 4294967295u) {
										let v2620 = signature_[13u].x;
										let v2621 = v2620 + (v2612 & 4095u) * 27u;
										let v2622 = colliders_[v2621 + 22u];
										let v2623 = colliders_[v2621 + 23u];
										let v2624 = bitcast<f32>(v2623.y);
										let v2625 = bitcast<f32>(v2623.z);
										let v2626 = bitcast<f32>(v2623.w);
										let v2627 = colliders_[v2621 + 21u];
										let v2628 = (v54 - bitcast<f32>(v2627.w));
										let v2629 = (v55 - bitcast<f32>(v2622.x));
										let v2630 = (v56 - bitcast<f32>(v2622.y));
										let v2631 = (bitcast<f32>(v2622.z) + ((v2625 * v2630) - (v2626 * v2629)));
										let v2632 = (bitcast<f32>(v2622.w) + ((v2626 * v2628) - (v2624 * v2630)));
										let v2633 = (bitcast<f32>(v2623.x) + ((v2624 * v2629) - (v2625 * v2628)));
										let v2634 = colliders_[v2621 + 2u];
										var v2635 = 0f;
										var v2636 = 0f;
										var v2637 = 0f;
										if (!(bitcast<f32>(v2634.z) == 0f)) {
											let v2638 = colliders_[v2621 + 19u];
											let v2639 = bitcast<f32>(v2638.z);
											let v2640 = bitcast<f32>(v2638.w);
											let v2641 = colliders_[v2621 + 20u];
											let v2642 = bitcast<f32>(v2641.x);
											let v2643 = (((v2628 * v2639) + (v2629 * v2640)) + (v2630 * v2642));
											let v2644 = bitcast<f32>(v2641.y);
											let v2645 = bitcast<f32>(v2641.z);
											let v2646 = bitcast<f32>(v2641.w);
											let v2647 = (((v2628 * v2644) + (v2629 * v2645)) + (v2630 * v2646));
											let v2648 = colliders_[v2621 + 21u];
											let v2649 = bitcast<f32>(v2648.x);
											let v2650 = bitcast<f32>(v2648.y);
											let v2651 = bitcast<f32>(v2648.z);
											let v2652 = (((v2628 * v2649) + (v2629 * v2650)) + (v2630 * v2651));
											let v2653 = colliders_[v2621 + 2u];
											let v2654 = bitcast<f32>(v2653.w);
											let v2655 = colliders_[v2621];
											let v2656 = (((v2612 | (v2559 << 12u)) >> 12u) * 3u);
											let v2657 = v2655.z + v2656;
											let v2658 = pool_[v2657];
											let v2659 = bitcast<f32>(v2658.x);
											let v2660 = bitcast<f32>(v2658.y);
											let v2661 = bitcast<f32>(v2658.z);
											let v2662 = pool_[v2657 + 1u];
											let v2663 = bitcast<f32>(v2662.x);
											let v2664 = bitcast<f32>(v2662.y);
											let v2665 = bitcast<f32>(v2662.z);
											let v2666 = pool_[v2657 + 2u];
											let v2667 = bitcast<f32>(v2666.x);
											let v2668 = bitcast<f32>(v2666.y);
											let v2669 = bitcast<f32>(v2666.z);
											var v2670 = v2659;
											var v2671 = v2660;
											var v2672 = v2661;
											var v2673 = v2663;
											var v2674 = v2664;
											var v2675 = v2665;
											var v2676 = v2667;
											var v2677 = v2668;
											var v2678 = v2669;
											if (!(v2654 == 0f)) {
												let v2679 = colliders_[v2621 + 2u];
												let v2680 = v2679.x + v2656;
												let v2681 = pool_[v2680];
												let v2682 = pool_[v2680 + 1u];
												let v2683 = pool_[v2680 + 2u];
												v2670 = (v2659 - (v2654 * bitcast<f32>(v2681.x)));
												v2671 = (v2660 - (v2654 * bitcast<f32>(v2681.y)));
												v2672 = (v2661 - (v2654 * bitcast<f32>(v2681.z)));
												v2673 = (v2663 - (v2654 * bitcast<f32>(v2682.x)));
												v2674 = (v2664 - (v2654 * bitcast<f32>(v2682.y)));
												v2675 = (v2665 - (v2654 * bitcast<f32>(v2682.z)));
												v2676 = (v2667 - (v2654 * bitcast<f32>(v2683.x)));
												v2677 = (v2668 - (v2654 * bitcast<f32>(v2683.y)));
												v2678 = (v2669 - (v2654 * bitcast<f32>(v2683.z)));
											}
											let v2684 = colliders_[v2621 + 7u];
											let v2685 = colliders_[v2621 + 8u];
											let v2686 = colliders_[v2621 + 9u];
											let v2687 = (((v2643 * bitcast<f32>(v2684.y)) + (v2647 * bitcast<f32>(v2685.x))) + (v2652 * bitcast<f32>(v2685.w)));
											let v2688 = (((v2643 * bitcast<f32>(v2684.z)) + (v2647 * bitcast<f32>(v2685.y))) + (v2652 * bitcast<f32>(v2686.x)));
											let v2689 = (((v2643 * bitcast<f32>(v2684.w)) + (v2647 * bitcast<f32>(v2685.z))) + (v2652 * bitcast<f32>(v2686.y)));
											let v2690 = (v2673 - v2670);
											let v2691 = (v2674 - v2671);
											let v2692 = (v2675 - v2672);
											let v2693 = (v2676 - v2670);
											let v2694 = (v2677 - v2671);
											let v2695 = (v2678 - v2672);
											let v2696 = ((v2691 * v2695) - (v2692 * v2694));
											let v2697 = ((v2692 * v2693) - (v2690 * v2695));
											let v2698 = ((v2690 * v2694) - (v2691 * v2693));
											let v2699 = (v2670 - v2687);
											let v2700 = (v2671 - v2688);
											let v2701 = (v2672 - v2689);
											let v2702 = (v2673 - v2687);
											let v2703 = (v2674 - v2688);
											let v2704 = (v2675 - v2689);
											let v2705 = (v2676 - v2687);
											let v2706 = (v2677 - v2688);
											let v2707 = (v2678 - v2689);
											let v2708 = max(((v2698 * ((v2702 * v2706) - (v2705 * v2703))) + ((v2696 * ((v2703 * v2707) - (v2706 * v2704))) + (v2697 * ((v2705 * v2704) - (v2702 * v2707))))), 1e-30f);
											let v2709 = max(((v2698 * ((v2705 * v2700) - (v2699 * v2706))) + ((v2696 * ((v2706 * v2701) - (v2700 * v2707))) + (v2697 * ((v2699 * v2707) - (v2705 * v2701))))), 1e-30f);
											let v2710 = max(((v2698 * ((v2699 * v2703) - (v2702 * v2700))) + ((v2696 * ((v2700 * v2704) - (v2703 * v2701))) + (v2697 * ((v2702 * v2701) - (v2699 * v2704))))), 1e-30f);
											let v2711 = (1f / (v2710 + (v2708 + v2709)));
											let v2712 = (v2708 * v2711);
											let v2713 = (v2709 * v2711);
											let v2714 = (v2710 * v2711);
											let v2715 = colliders_[v2621 + 2u];
											let v2716 = v2715.x + v2656;
											let v2717 = pool_[v2716];
											let v2718 = pool_[v2716 + 1u];
											let v2719 = pool_[v2716 + 2u];
											let v2720 = ((bitcast<f32>(v2719.x) * v2714) + ((bitcast<f32>(v2717.x) * v2712) + (bitcast<f32>(v2718.x) * v2713)));
											let v2721 = ((bitcast<f32>(v2719.y) * v2714) + ((bitcast<f32>(v2717.y) * v2712) + (bitcast<f32>(v2718.y) * v2713)));
											let v2722 = ((bitcast<f32>(v2719.z) * v2714) + ((bitcast<f32>(v2717.z) * v2712) + (bitcast<f32>(v2718.z) * v2713)));
											let v2723 = colliders_[v2621 + 5u];
											let v2724 = colliders_[v2621 + 6u];
											let v2725 = (((bitcast<f32>(v2723.x) * v2720) + (bitcast<f32>(v2723.w) * v2721)) + (v2722 * bitcast<f32>(v2724.z)));
											let v2726 = (((bitcast<f32>(v2723.y) * v2720) + (bitcast<f32>(v2724.x) * v2721)) + (v2722 * bitcast<f32>(v2724.w)));
											let v2727 = (((bitcast<f32>(v2723.z) * v2720) + (bitcast<f32>(v2724.y) * v2721)) + (v2722 * bitcast<f32>(v2684.x)));
											v2635 = (((v2642 * v2725) + (v2646 * v2726)) + (v2651 * v2727));
											v2636 = (((v2640 * v2725) + (v2645 * v2726)) + (v2650 * v2727));
											v2637 = (((v2639 * v2725) + (v2644 * v2726)) + (v2649 * v2727));
										}
										let v2728 = bitcast<f32>(signature_[6u].z);
										let v2729 = bitcast<f32>(signature_[6u].w);
										let v2730 = bitcast<f32>(signature_[7u].x);
										let v2731 = bitcast<f32>(signature_[5u].w);
										let v2732 = bitcast<f32>(signature_[6u].x);
										let v2733 = bitcast<f32>(signature_[6u].y);
										let v2734 = (v316 + bitcast<f32>(signature_[1u].y));
										let v2735 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2734 * v2731)));
										let v2736 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2734 * v2732)));
										let v2737 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2734 * v2733)));
										v2613 = (v2633 + v2635);
										v2614 = (v2632 + v2636);
										v2615 = (v2631 + v2637);
										v2616 = (v2731 + ((v2729 * v2737) - (v2730 * v2736)));
										v2617 = (v2732 + ((v2730 * v2735) - (v2728 * v2737)));
										v2618 = (v2733 + ((v2728 * v2736) - (v2729 * v2735)));
										v2619 = false;
									}
									v2605 = v2613;
									v2606 = v2614;
									v2607 = v2615;
									v2608 = v2616;
									v2609 = v2617;
									v2610 = v2618;
									v2611 = v2619;
								}
								var v2738 = v2610;
								var v2739 = v2609;
								var v2740 = v2608;
								var v2741 = v2607;
								var v2742 = v2606;
								var v2743 = v2605;
								if v2611 {
									let v2744 = (v316 + bitcast<f32>(signature_[1u].y));
									let v2745 = bitcast<f32>(signature_[6u].z);
									let v2746 = bitcast<f32>(signature_[6u].w);
									let v2747 = bitcast<f32>(signature_[7u].x);
									let v2748 = bitcast<f32>(signature_[5u].w);
									let v2749 = bitcast<f32>(signature_[6u].x);
									let v2750 = bitcast<f32>(signature_[6u].y);
									let v2751 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2744 * v2748)));
									let v2752 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2744 * v2749)));
									let v2753 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2744 * v2750)));
									let v2754 = (v2748 + ((v2746 * v2753) - (v2747 * v2752)));
									let v2755 = (v2749 + ((v2747 * v2751) - (v2745 * v2753)));
									let v2756 = (v2750 + ((v2745 * v2752) - (v2746 * v2751)));
									v2738 = v2756;
									v2739 = v2755;
									v2740 = v2754;
									v2741 = v2754;
									v2742 = v2755;
									v2743 = v2756;
								}
								let v2757 = (v2403 - v2741);
								let v2758 = (v2404 - v2742);
								let v2759 = (v2405 - v2743);
								let v2760 = signature_[13u].x;
								let v2761 = stack[103u];
								let v2762 = bitcast<f32>(v2761);
								let v2763 = stack[104u];
								let v2764 = bitcast<f32>(v2763);
								let v2765 = stack[105u];
								let v2766 = bitcast<f32>(v2765);
								let v2767 = stack[108u];
								let v2768 = (v2767 == 4294967295u);
								let v2769 = v2760 + v2767 * 27u;
								var v2770 = 0u;
								var v2771 = sqrt((((v2757 * v2757) + (v2758 * v2758)) + (v2759 * v2759)));
								var v2772 = f32();
								loop {
									let v2773 = v2770;
									let v2774 = v2771;
									let v2775 = v2773 * 2u;
									let v2776 = stack[v2775 * 4u + 103u];
									let v2777 = bitcast<f32>(v2776);
									let v2778 = stack[v2775 * 4u + 104u];
									let v2779 = bitcast<f32>(v2778);
									let v2780 = stack[v2775 * 4u + 105u];
									let v2781 = bitcast<f32>(v2780);
									let v2782 = stack[v2775 * 4u + 108u];
									let v2783 = (v2782 == 4294967295u);
									let v2784 = (!v2783);
									var v2785 = v2738;
									var v2786 = v2739;
									var v2787 = v2740;
									if (!select(v2783, true, v2604)) {
										let v2788 = v2760 + (v2782 & 4095u) * 27u;
										let v2789 = colliders_[v2788 + 22u];
										let v2790 = colliders_[v2788 + 23u];
										let v2791 = bitcast<f32>(v2790.y);
										let v2792 = bitcast<f32>(v2790.z);
										let v2793 = bitcast<f32>(v2790.w);
										let v2794 = colliders_[v2788 + 21u];
										let v2795 = (v54 - bitcast<f32>(v2794.w));
										let v2796 = (v55 - bitcast<f32>(v2789.x));
										let v2797 = (v56 - bitcast<f32>(v2789.y));
										let v2798 = (bitcast<f32>(v2789.z) + ((v2792 * v2797) - (v2793 * v2796)));
										let v2799 = (bitcast<f32>(v2789.w) + ((v2793 * v2795) - (v2791 * v2797)));
										let v2800 = (bitcast<f32>(v2790.x) + ((v2791 * v2796) - (v2792 * v2795)));
										let v2801 = colliders_[v2788 + 2u];
										var v2802 = 0f;
										var v2803 = 0f;
										var v2804 = 0f;
										if (!(bitcast<f32>(v2801.z) == 0f)) {
											let v2805 = stack[v2775 * 4u + 109u];
											let v2806 = colliders_[v2788 + 19u];
											let v2807 = bitcast<f32>(v2806.z);
											let v2808 = bitcast<f32>(v2806.w);
											let v2809 = colliders_[v2788 + 20u];
											let v2810 = bitcast<f32>(v2809.x);
											let v2811 = (((v2795 * v2807) + (v2796 * v2808)) + (v2797 * v2810));
											let v2812 = bitcast<f32>(v2809.y);
											let v2813 = bitcast<f32>(v2809.z);
											let v2814 = bitcast<f32>(v2809.w);
											let v2815 = (((v2795 * v2812) + (v2796 * v2813)) + (v2797 * v2814));
											let v2816 = colliders_[v2788 + 21u];
											let v2817 = bitcast<f32>(v2816.x);
											let v2818 = bitcast<f32>(v2816.y);
											let v2819 = bitcast<f32>(v2816.z);
											let v2820 = (((v2795 * v2817) + (v2796 * v2818)) + (v2797 * v2819));
											let v2821 = colliders_[v2788 + 2u];
											let v2822 = bitcast<f32>(v2821.w);
											let v2823 = colliders_[v2788];
											let v2824 = ((((v2805 << 12u) | v2782) >> 12u) * 3u);
											let v2825 = v2823.z + v2824;
											let v2826 = pool_[v2825];
											let v2827 = bitcast<f32>(v2826.x);
											let v2828 = bitcast<f32>(v2826.y);
											let v2829 = bitcast<f32>(v2826.z);
											let v2830 = pool_[v2825 + 1u];
											let v2831 = bitcast<f32>(v2830.x);
											let v2832 = bitcast<f32>(v2830.y);
											let v2833 = bitcast<f32>(v2830.z);
											let v2834 = pool_[v2825 + 2u];
											let v2835 = bitcast<f32>(v2834.x);
											let v2836 = bitcast<f32>(v2834.y);
											let v2837 = bitcast<f32>(v2834.z);
											var v2838 = v2827;
											var v2839 = v2828;
											var v2840 = v2829;
											var v2841 = v2831;
											var v2842 = v2832;
											var v2843 = v2833;
											var v2844 = v2835;
											var v2845 = v2836;
											var v2846 = v2837;
											if (!(v2822 == 0f)) {
												let v2847 = colliders_[v2788 + 2u];
												let v2848 = v2847.x + v2824;
												let v2849 = pool_[v2848];
												let v2850 = pool_[v2848 + 1u];
												let v2851 = pool_[v2848 + 2u];
												v2838 = (v2827 - (v2822 * bitcast<f32>(v2849.x)));
												v2839 = (v2828 - (v2822 * bitcast<f32>(v2849.y)));
												v2840 = (v2829 - (v2822 * bitcast<f32>(v2849.z)));
												v2841 = (v2831 - (v2822 * bitcast<f32>(v2850.x)));
												v2842 = (v2832 - (v2822 * bitcast<f32>(v2850.y)));
												v2843 = (v2833 - (v2822 * bitcast<f32>(v2850.z)));
												v2844 = (v2835 - (v2822 * bitcast<f32>(v2851.x)));
												v2845 = (v2836 - (v2822 * bitcast<f32>(v2851.y)));
												v2846 = (v2837 - (v2822 * bitcast<f32>(v2851.z)));
											}
											let v2852 = colliders_[v2788 + 7u];
											let v2853 = colliders_[v2788 + 8u];
											let v2854 = colliders_[v2788 + 9u];
											let v2855 = (((v2811 * bitcast<f32>(v2852.y)) + (v2815 * bitcast<f32>(v2853.x))) + (v2820 * bitcast<f32>(v2853.w)));
											let v2856 = (((v2811 * bitcast<f32>(v2852.z)) + (v2815 * bitcast<f32>(v2853.y))) + (v2820 * bitcast<f32>(v2854.x)));
											let v2857 = (((v2811 * bitcast<f32>(v2852.w)) + (v2815 * bitcast<f32>(v2853.z))) + (v2820 * bitcast<f32>(v2854.y)));
											let v2858 = (v2841 - v2838);
											let v2859 = (v2842 - v2839);
											let v2860 = (v2843 - v2840);
											let v2861 = (v2844 - v2838);
											let v2862 = (v2845 - v2839);
											let v2863 = (v2846 - v2840);
											let v2864 = ((v2859 * v2863) - (v2860 * v2862));
											let v2865 = ((v2860 * v2861) - (v2858 * v2863));
											let v2866 = ((v2858 * v2862) - (v2859 * v2861));
											let v2867 = (v2838 - v2855);
											let v2868 = (v2839 - v2856);
											let v2869 = (v2840 - v2857);
											let v2870 = (v2841 - v2855);
											let v2871 = (v2842 - v2856);
											let v2872 = (v2843 - v2857);
											let v2873 = (v2844 - v2855);
											let v2874 = (v2845 - v2856);
											let v2875 = (v2846 - v2857);
											let v2876 = max(((v2866 * ((v2870 * v2874) - (v2873 * v2871))) + ((v2864 * ((v2871 * v2875) - (v2874 * v2872))) + (v2865 * ((v2873 * v2872) - (v2870 * v2875))))), 1e-30f);
											let v2877 = max(((v2866 * ((v2873 * v2868) - (v2867 * v2874))) + ((v2864 * ((v2874 * v2869) - (v2868 * v2875))) + (v2865 * ((v2867 * v2875) - (v2873 * v2869))))), 1e-30f);
											let v2878 = max(((v2866 * ((v2867 * v2871) - (v2870 * v2868))) + ((v2864 * ((v2868 * v2872) - (v2871 * v2869))) + (v2865 * ((v2870 * v2869) - (v2867 * v2872))))), 1e-30f);
											let v2879 = (1f / (v2878 + (v2876 + v2877)));
											let v2880 = (v2876 * v2879);
											let v2881 = (v2877 * v2879);
											let v2882 = (v2878 * v2879);
											let v2883 = colliders_[v2788 + 2u];
											let v2884 = v2883.x + v2824;
											let v2885 = pool_[v2884];
											let v2886 = pool_[v2884 + 1u];
											let v2887 = pool_[v2884 + 2u];
											let v2888 = ((bitcast<f32>(v2887.x) * v2882) + ((bitcast<f32>(v2885.x) * v2880) + (bitcast<f32>(v2886.x) * v2881)));
											let v2889 = ((bitcast<f32>(v2887.y) * v2882) + ((bitcast<f32>(v2885.y) * v2880) + (bitcast<f32>(v2886.y) * v2881)));
											let v2890 = ((bitcast<f32>(v2887.z) * v2882) + ((bitcast<f32>(v2885.z) * v2880) + (bitcast<f32>(v2886.z) * v2881)));
											let v2891 = colliders_[v2788 + 5u];
											let v2892 = colliders_[v2788 + 6u];
											let v2893 = (((bitcast<f32>(v2891.x) * v2888) + (bitcast<f32>(v2891.w) * v2889)) + (v2890 * bitcast<f32>(v2892.z)));
											let v2894 = (((bitcast<f32>(v2891.y) * v2888) + (bitcast<f32>(v2892.x) * v2889)) + (v2890 * bitcast<f32>(v2892.w)));
											let v2895 = (((bitcast<f32>(v2891.z) * v2888) + (bitcast<f32>(v2892.y) * v2889)) + (v2890 * bitcast<f32>(v2852.x)));
											v2802 = (((v2810 * v2893) + (v2814 * v2894)) + (v2819 * v2895));
											v2803 = (((v2808 * v2893) + (v2813 * v2894)) + (v2818 * v2895));
											v2804 = (((v2807 * v2893) + (v2812 * v2894)) + (v2817 * v2895));
										}
										v2785 = (v2800 + v2802);
										v2786 = (v2799 + v2803);
										v2787 = (v2798 + v2804);
									}
									let v2896 = (v2787 - v2741);
									let v2897 = (v2786 - v2742);
									let v2898 = (v2785 - v2743);
									let v2899 = ((((v2777 - v2762) * v2896) + ((v2779 - v2764) * v2897)) + ((v2781 - v2766) * v2898));
									var v2900 = 4e+01f;
									if v2784 {
										let v2901 = v2760 + v2782 * 27u;
										let v2902 = colliders_[v2901 + 24u];
										var v2903 = 4e+01f;
										if (!select(v2768, true, (v2902.w == 4294967295u))) {
											let v2904 = colliders_[v2769 + 24u];
											v2903 = select(3f, 4e+01f, (v2904.w == 4294967295u));
										}
										v2900 = v2903;
									}
									let v2905 = max(max(((v2899 * 0.5f) * 2e+02f), (sqrt((((v2896 * v2896) + (v2897 * v2897)) + (v2898 * v2898))) * v2900)), v2774);
									let v2906 = (v2773 + 1u);
									if (v2906 == v2554) {
										v2772 = v2905;
										break;
									}
									else {
										v2770 = v2906;
										v2771 = v2905;
										continue;
									}
								}
								let v2907 = ((v50 * 0.6f) * sqrt((abs(v58) / v2603)));
								var v2908 = v2405;
								var v2909 = v2404;
								var v2910 = v2403;
								if (!(v2772 >= v2907)) {
									let v2911 = (((1f - (v2772 / v2907)) * 0.5f) / f32(v2554));
									let v2912 = (v2603 * v2911);
									let v2913 = wide_from_float(min(max((v2912 * 16777216f), (-1e+15f)), 1e+15f));
									let v2914 = (v2913.x ^ 4294967295u);
									let v2915 = vec2u(v2913.y >> 0u, 0u).x;
									let v2916 = signature_[15u].x;
									let v2917 = signature_[14u].x;
									var v2918 = 0u;
									var v2919 = v2405;
									var v2920 = v2404;
									var v2921 = v2403;
									var v2922 = f32();
									var v2923 = f32();
									var v2924 = f32();
									loop {
										let v2925 = v2918;
										let v2926 = v2919;
										let v2927 = v2920;
										let v2928 = v2921;
										let v2929 = v2925 * 2u;
										let v2930 = stack[v2929 * 4u + 108u];
										let v2931 = (v2930 == 4294967295u);
										let v2932 = (!v2931);
										var v2933 = v2738;
										var v2934 = v2739;
										var v2935 = v2740;
										if (!select(v2931, true, v2604)) {
											let v2936 = v2760 + (v2930 & 4095u) * 27u;
											let v2937 = colliders_[v2936 + 22u];
											let v2938 = colliders_[v2936 + 23u];
											let v2939 = bitcast<f32>(v2938.y);
											let v2940 = bitcast<f32>(v2938.z);
											let v2941 = bitcast<f32>(v2938.w);
											let v2942 = colliders_[v2936 + 21u];
											let v2943 = (v54 - bitcast<f32>(v2942.w));
											let v2944 = (v55 - bitcast<f32>(v2937.x));
											let v2945 = (v56 - bitcast<f32>(v2937.y));
											let v2946 = (bitcast<f32>(v2937.z) + ((v2940 * v2945) - (v2941 * v2944)));
											let v2947 = (bitcast<f32>(v2937.w) + ((v2941 * v2943) - (v2939 * v2945)));
											let v2948 = (bitcast<f32>(v2938.x) + ((v2939 * v2944) - (v2940 * v2943)));
											let v2949 = colliders_[v2936 + 2u];
											var v2950 = 0f;
											var v2951 = 0f;
											var v2952 = 0f;
											if (!(bitcast<f32>(v2949.z) == 0f)) {
												let v2953 = stack[v2929 * 4u + 109u];
												let v2954 = colliders_[v2936 + 19u];
												let v2955 = bitcast<f32>(v2954.z);
												let v2956 = bitcast<f32>(v2954.w);
												let v2957 = colliders_[v2936 + 20u];
												let v2958 = bitcast<f32>(v2957.x);
												let v2959 = (((v2943 * v2955) + (v2944 * v2956)) + (v2945 * v2958));
												let v2960 = bitcast<f32>(v2957.y);
												let v2961 = bitcast<f32>(v2957.z);
												let v2962 = bitcast<f32>(v2957.w);
												let v2963 = (((v2943 * v2960) + (v2944 * v2961)) + (v2945 * v2962));
												let v2964 = colliders_[v2936 + 21u];
												let v2965 = bitcast<f32>(v2964.x);
												let v2966 = bitcast<f32>(v2964.y);
												let v2967 = bitcast<f32>(v2964.z);
												let v2968 = (((v2943 * v2965) + (v2944 * v2966)) + (v2945 * v2967));
												let v2969 = colliders_[v2936 + 2u];
												let v2970 = bitcast<f32>(v2969.w);
												let v2971 = colliders_[v2936];
												let v2972 = ((((v2953 << 12u) | v2930) >> 12u) * 3u);
												let v2973 = v2971.z + v2972;
												let v2974 = pool_[v2973];
												let v2975 = bitcast<f32>(v2974.x);
												let v2976 = bitcast<f32>(v2974.y);
												let v2977 = bitcast<f32>(v2974.z);
												let v2978 = pool_[v2973 + 1u];
												let v2979 = bitcast<f32>(v2978.x);
												let v2980 = bitcast<f32>(v2978.y);
												let v2981 = bitcast<f32>(v2978.z);
												let v2982 = pool_[v2973 + 2u];
												let v2983 = bitcast<f32>(v2982.x);
												let v2984 = bitcast<f32>(v2982.y);
												let v2985 = bitcast<f32>(v2982.z);
												var v2986 = v2975;
												var v2987 = v2976;
												var v2988 = v2977;
												var v2989 = v2979;
												var v2990 = v2980;
												var v2991 = v2981;
												var v2992 = v2983;
												var v2993 = v2984;
												var v2994 = v2985;
												if (!(v2970 == 0f)) {
													let v2995 = colliders_[v2936 + 2u];
													let v2996 = v2995.x + v2972;
													let v2997 = pool_[v2996];
													let v2998 = pool_[v2996 + 1u];
													let v2999 = pool_[v2996 + 2u];
													v2986 = (v2975 - (v2970 * bitcast<f32>(v2997.x)));
													v2987 = (v2976 - (v2970 * bitcast<f32>(v2997.y)));
													v2988 = (v2977 - (v2970 * bitcast<f32>(v2997.z)));
													v2989 = (v2979 - (v2970 * bitcast<f32>(v2998.x)));
													v2990 = (v2980 - (v2970 * bitcast<f32>(v2998.y)));
													v2991 = (v2981 - (v2970 * bitcast<f32>(v2998.z)));
													v2992 = (v2983 - (v2970 * bitcast<f32>(v2999.x)));
													v2993 = (v2984 - (v2970 * bitcast<f32>(v2999.y)));
													v2994 = (v2985 - (v2970 * bitcast<f32>(v2999.z)));
												}
												let v3000 = colliders_[v2936 + 7u];
												let v3001 = colliders_[v2936 + 8u];
												let v3002 = colliders_[v2936 + 9u];
												let v3003 = (((v2959 * bitcast<f32>(v3000.y)) + (v2963 * bitcast<f32>(v3001.x))) + (v2968 * bitcast<f32>(v3001.w)));
												let v3004 = (((v2959 * bitcast<f32>(v3000.z)) + (v2963 * bitcast<f32>(v3001.y))) + (v2968 * bitcast<f32>(v3002.x)));
												let v3005 = (((v2959 * bitcast<f32>(v3000.w)) + (v2963 * bitcast<f32>(v3001.z))) + (v2968 * bitcast<f32>(v3002.y)));
												let v3006 = (v2989 - v2986);
												let v3007 = (v2990 - v2987);
												let v3008 = (v2991 - v2988);
												let v3009 = (v2992 - v2986);
												let v3010 = (v2993 - v2987);
												let v3011 = (v2994 - v2988);
												let v3012 = ((v3007 * v3011) - (v3008 * v3010));
												let v3013 = ((v3008 * v3009) - (v3006 * v3011));
												let v3014 = ((v3006 * v3010) - (v3007 * v3009));
												let v3015 = (v2986 - v3003);
												let v3016 = (v2987 - v3004);
												let v3017 = (v2988 - v3005);
												let v3018 = (v2989 - v3003);
												let v3019 = (v2990 - v3004);
												let v3020 = (v2991 - v3005);
												let v3021 = (v2992 - v3003);
												let v3022 = (v2993 - v3004);
												let v3023 = (v2994 - v3005);
												let v3024 = max(((v3014 * ((v3018 * v3022) - (v3021 * v3019))) + ((v3012 * ((v3019 * v3023) - (v3022 * v3020))) + (v3013 * ((v3021 * v3020) - (v3018 * v3023))))), 1e-30f);
												let v3025 = max(((v3014 * ((v3021 * v3016) - (v3015 * v3022))) + ((v3012 * ((v3022 * v3017) - (v3016 * v3023))) + (v3013 * ((v3015 * v3023) - (v3021 * v3017))))), 1e-30f);
												let v3026 = max(((v3014 * ((v3015 * v3019) - (v3018 * v3016))) + ((v3012 * ((v3016 * v3020) - (v3019 * v3017))) + (v3013 * ((v3018 * v3017) - (v3015 * v3020))))), 1e-30f);
												let v3027 = (1f / (v3026 + (v3024 + v3025)));
												let v3028 = (v3024 * v3027);
												let v3029 = (v3025 * v3027);
												let v3030 = (v3026 * v3027);
												let v3031 = colliders_[v2936 + 2u];
												let v3032 = v3031.x + v2972;
												let v3033 = pool_[v3032];
												let v3034 = pool_[v3032 + 1u];
												let v3035 = pool_[v3032 + 2u];
												let v3036 = ((bitcast<f32>(v3035.x) * v3030) + ((bitcast<f32>(v3033.x) * v3028) + (bitcast<f32>(v3034.x) * v3029)));
												let v3037 = ((bitcast<f32>(v3035.y) * v3030) + ((bitcast<f32>(v3033.y) * v3028) + (bitcast<f32>(v3034.y) * v3029)));
												let v3038 = ((bitcast<f32>(v3035.z) * v3030) + ((bitcast<f32>(v3033.z) * v3028) + (bitcast<f32>(v3034.z) * v3029)));
												let v3039 = colliders_[v2936 + 5u];
												let v3040 = colliders_[v2936 + 6u];
												let v3041 = (((bitcast<f32>(v3039.x) * v3036) + (bitcast<f32>(v3039.w) * v3037)) + (v3038 * bitcast<f32>(v3040.z)));
												let v3042 = (((bitcast<f32>(v3039.y) * v3036) + (bitcast<f32>(v3040.x) * v3037)) + (v3038 * bitcast<f32>(v3040.w)));
												let v3043 = (((bitcast<f32>(v3039.z) * v3036) + (bitcast<f32>(v3040.y) * v3037)) + (v3038 * bitcast<f32>(v3000.x)));
												v2950 = (((v2958 * v3041) + (v2962 * v3042)) + (v2967 * v3043));
												v2951 = (((v2956 * v3041) + (v2961 * v3042)) + (v2966 * v3043));
												v2952 = (((v2955 * v3041) + (v2960 * v3042)) + (v2965 * v3043));
											}
											v2933 = (v2948 + v2950);
											v2934 = (v2947 + v2951);
											v2935 = (v2946 + v2952);
										}
										let v3044 = (v2911 * (v2935 - v2403));
										let v3045 = (v2911 * (v2934 - v2404));
										let v3046 = (v2911 * (v2933 - v2405));
										let v3047 = (v2928 + v3044);
										let v3048 = (v2927 + v3045);
										let v3049 = (v2926 + v3046);
										let v3050 = (v2603 * v3044);
										let v3051 = (v2603 * v3045);
										let v3052 = (v2603 * v3046);
										if v2932 {
											let v3053 = v2760 + v2930 * 27u;
											let v3054 = colliders_[v3053 + 24u];
											let v3055 = bitcast<f32>(v3054.z);
											if (!(v3055 == 0f)) {
												if (!((((v3050 * v3050) + (v3051 * v3051)) + (v3052 * v3052)) == 0f)) {
													let v3056 = colliders_[v3053 + 21u];
													let v3057 = colliders_[v3053 + 22u];
													let v3058 = (v54 - bitcast<f32>(v3056.w));
													let v3059 = (v55 - bitcast<f32>(v3057.x));
													let v3060 = (v56 - bitcast<f32>(v3057.y));
													let v3061 = (1f / v3055);
													let v3062 = (v3061 * ((v3051 * v3060) - (v3052 * v3059)));
													let v3063 = (v3061 * ((v3052 * v3058) - (v3050 * v3060)));
													let v3064 = (v3061 * ((v3050 * v3059) - (v3051 * v3058)));
													let v3065 = v2916 * 2u + v2930 * 31u;
													let v3066 = wide_from_float(min(max((v3050 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3067 = u32(atomicAdd(&impulse_sums_[v3065 * 2u], i32(v3066.x)));
													let v3068 = (u32((v3067 > (v3066.x ^ 4294967295u))) + vec2u(v3066.y >> 0u, 0u).x);
													if (v3068 != 0u) {
														atomicAdd(&impulse_sums_[v3065 * 2u + 1u], i32(v3068));
													}
													let v3069 = wide_from_float(min(max((v3051 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3070 = u32(atomicAdd(&impulse_sums_[v3065 * 2u + 2u], i32(v3069.x)));
													let v3071 = (u32((v3070 > (v3069.x ^ 4294967295u))) + vec2u(v3069.y >> 0u, 0u).x);
													if (v3071 != 0u) {
														atomicAdd(&impulse_sums_[v3065 * 2u + 3u], i32(v3071));
													}
													let v3072 = wide_from_float(min(max((v3052 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3073 = u32(atomicAdd(&impulse_sums_[v3065 * 2u + 4u], i32(v3072.x)));
													let v3074 = (u32((v3073 > (v3072.x ^ 4294967295u))) + vec2u(v3072.y >> 0u, 0u).x);
													if (v3074 != 0u) {
														atomicAdd(&impulse_sums_[v3065 * 2u + 5u], i32(v3074));
													}
													let v3075 = wide_from_float(min(max((v3062 * 16777216f), (-1e+15f)), 1e+15f));
													let v3076 = u32(atomicAdd(&impulse_sums_[v3065 * 2u + 6u], i32(v3075.x)));
													let v3077 = (u32((v3076 > (v3075.x ^ 4294967295u))) + vec2u(v3075.y >> 0u, 0u).x);
													if (v3077 != 0u) {
														atomicAdd(&impulse_sums_[v3065 * 2u + 7u], i32(v3077));
													}
													let v3078 = wide_from_float(min(max((v3063 * 16777216f), (-1e+15f)), 1e+15f));
													let v3079 = u32(atomicAdd(&impulse_sums_[v3065 * 2u + 8u], i32(v3078.x)));
													let v3080 = (u32((v3079 > (v3078.x ^ 4294967295u))) + vec2u(v3078.y >> 0u, 0u).x);
													if (v3080 != 0u) {
														atomicAdd(&impulse_sums_[v3065 * 2u + 9u], i32(v3080));
													}
													let v3081 = wide_from_float(min(max((v3064 * 16777216f), (-1e+15f)), 1e+15f));
													let v3082 = u32(atomicAdd(&impulse_sums_[v3065 * 2u + 10u], i32(v3081.x)));
													let v3083 = (u32((v3082 > (v3081.x ^ 4294967295u))) + vec2u(v3081.y >> 0u, 0u).x);
													if (v3083 != 0u) {
														atomicAdd(&impulse_sums_[v3065 * 2u + 11u], i32(v3083));
													}
												}
											}
											let v3084 = colliders_[v3053 + 24u];
											if (v3084.w != 4294967295u) {
												let v3085 = v2917 * 2u + v3084.w * 77u;
												let v3086 = bodies_[v3085 + 4u];
												let v3087 = bodies_[v3085 + 5u];
												let v3088 = (v54 - bitcast<f32>(v3086.y));
												let v3089 = (v55 - bitcast<f32>(v3087.x));
												let v3090 = (v56 - bitcast<f32>(v3087.y));
												let v3091 = bodies_[v3085 + 66u];
												let v3092 = (v3089 * 0f);
												let v3093 = (v3090 * 0f);
												let v3094 = (v3092 - v3093);
												let v3095 = (v3088 * 0f);
												let v3096 = (v3090 - v3095);
												let v3097 = (v3095 - v3089);
												let v3098 = bitcast<f32>(v3091.y);
												let v3099 = bodies_[v3085 + 67u];
												let v3100 = bitcast<f32>(v3099.x);
												let v3101 = bitcast<f32>(v3099.y);
												let v3102 = bodies_[v3085 + 68u];
												let v3103 = bitcast<f32>(v3102.x);
												let v3104 = bitcast<f32>(v3102.y);
												let v3105 = bodies_[v3085 + 69u];
												let v3106 = bitcast<f32>(v3105.x);
												let v3107 = bitcast<f32>(v3105.y);
												let v3108 = bodies_[v3085 + 70u];
												let v3109 = bitcast<f32>(v3108.x);
												let v3110 = bitcast<f32>(v3108.y);
												let v3111 = (((v3094 * (((v3098 * v3094) + (v3096 * v3103)) + (v3097 * v3107))) + (v3096 * (((v3100 * v3094) + (v3096 * v3104)) + (v3097 * v3109)))) + (v3097 * (((v3094 * v3101) + (v3096 * v3106)) + (v3097 * v3110))));
												let v3112 = (v3092 - v3090);
												let v3113 = (v3093 - v3095);
												let v3114 = (v3088 - v3092);
												let v3115 = (((v3112 * (((v3098 * v3112) + (v3113 * v3103)) + (v3114 * v3107))) + (v3113 * (((v3112 * v3100) + (v3113 * v3104)) + (v3114 * v3109)))) + (v3114 * (((v3112 * v3101) + (v3113 * v3106)) + (v3114 * v3110))));
												let v3116 = (v3089 - v3093);
												let v3117 = (v3093 - v3088);
												let v3118 = (v3095 - v3092);
												let v3119 = (((v3116 * (((v3098 * v3116) + (v3117 * v3103)) + (v3118 * v3107))) + (v3117 * (((v3100 * v3116) + (v3117 * v3104)) + (v3118 * v3109)))) + (v3118 * (((v3116 * v3101) + (v3117 * v3106)) + (v3118 * v3110))));
												let v3120 = v2916 * 2u + v2930 * 31u;
												let v3121 = wide_from_float(min(max(((v2912 * (bitcast<f32>(v3091.x) + ((v3119 + (v3111 + v3115)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v3122 = u32(atomicAdd(&impulse_sums_[v3120 * 2u + 12u], i32(v3121.x)));
												let v3123 = (u32((v3122 > (v3121.x ^ 4294967295u))) + vec2u(v3121.y >> 0u, 0u).x);
												if (v3123 != 0u) {
													atomicAdd(&impulse_sums_[v3120 * 2u + 13u], i32(v3123));
												}
												let v3124 = u32(atomicAdd(&impulse_sums_[v3120 * 2u + 14u], i32(v2913.x)));
												let v3125 = (u32((v3124 > v2914)) + v2915);
												if (v3125 != 0u) {
													atomicAdd(&impulse_sums_[v3120 * 2u + 15u], i32(v3125));
												}
											}
										}
										let v3126 = (v2925 + 1u);
										let v3127 = stack[102u];
										if (v3126 >= v3127) {
											v2922 = v3047;
											v2923 = v3048;
											v2924 = v3049;
											break;
										}
										else {
											v2918 = v3126;
											v2919 = v3049;
											v2920 = v3048;
											v2921 = v3047;
											continue;
										}
									}
									v2908 = v2924;
									v2909 = v2923;
									v2910 = v2922;
								}
								v2600 = v2908;
								v2601 = v2909;
								v2602 = v2910;
							}
							v2555 = v2600;
							v2556 = v2601;
							v2557 = v2602;
						}
						v2394 = v2555;
						v2395 = v2556;
						v2396 = v2557;
					}
					var v3128 = v2396;
					var v3129 = v2395;
					var v3130 = v2394;
					if v73 {
						let v3131 = stack[102u];
						var v3132 = v2394;
						var v3133 = v2395;
						var v3134 = v2396;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v3131 != 0u)) {
							let v3135 = (signature_[13u].z == 0u);
							let v3136 = signature_[13u].x;
							let v3137 = (v316 + bitcast<f32>(signature_[1u].y));
							let v3138 = bitcast<f32>(signature_[6u].z);
							let v3139 = bitcast<f32>(signature_[6u].w);
							let v3140 = bitcast<f32>(signature_[7u].x);
							let v3141 = bitcast<f32>(signature_[5u].w);
							let v3142 = bitcast<f32>(signature_[6u].x);
							let v3143 = bitcast<f32>(signature_[6u].y);
							let v3144 = (v54 - (bitcast<f32>(signature_[5u].x) - (v3137 * v3141)));
							let v3145 = (v55 - (bitcast<f32>(signature_[5u].y) - (v3137 * v3142)));
							let v3146 = (v56 - (bitcast<f32>(signature_[5u].z) - (v3137 * v3143)));
							let v3147 = (v3141 + ((v3139 * v3146) - (v3140 * v3145)));
							let v3148 = (v3142 + ((v3140 * v3144) - (v3138 * v3146)));
							let v3149 = (v3143 + ((v3138 * v3145) - (v3139 * v3144)));
							let v3150 = (v46 * v47);
							let v3151 = signature_[15u].x;
							let v3152 = signature_[14u].x;
							var v3153 = 0u;
							var v3154 = v2394;
							var v3155 = v2395;
							var v3156 = v2396;
							var v3157 = f32();
							var v3158 = f32();
							var v3159 = f32();
							loop {
								let v3160 = v3153;
								let v3161 = v3154;
								let v3162 = v3155;
								let v3163 = v3156;
								let v3164 = v3160 * 2u;
								let v3165 = stack[v3164 * 4u + 103u];
								let v3166 = bitcast<f32>(v3165);
								let v3167 = stack[v3164 * 4u + 104u];
								let v3168 = bitcast<f32>(v3167);
								let v3169 = stack[v3164 * 4u + 105u];
								let v3170 = bitcast<f32>(v3169);
								let v3171 = stack[v3164 * 4u + 106u];
								let v3172 = bitcast<f32>(v3171);
								let v3173 = stack[v3164 * 4u + 107u];
								let v3174 = bitcast<f32>(v3173);
								let v3175 = stack[v3164 * 4u + 108u];
								let v3176 = (v3175 == 4294967295u);
								let v3177 = (!v3176);
								var v3178 = v3149;
								var v3179 = v3148;
								var v3180 = v3147;
								if (!select(v3176, true, v3135)) {
									let v3181 = v3136 + (v3175 & 4095u) * 27u;
									let v3182 = colliders_[v3181 + 22u];
									let v3183 = colliders_[v3181 + 23u];
									let v3184 = bitcast<f32>(v3183.y);
									let v3185 = bitcast<f32>(v3183.z);
									let v3186 = bitcast<f32>(v3183.w);
									let v3187 = colliders_[v3181 + 21u];
									let v3188 = (v54 - bitcast<f32>(v3187.w));
									let v3189 = (v55 - bitcast<f32>(v3182.x));
									let v3190 = (v56 - bitcast<f32>(v3182.y));
									let v3191 = (bitcast<f32>(v3182.z) + ((v3185 * v3190) - (v3186 * v3189)));
									let v3192 = (bitcast<f32>(v3182.w) + ((v3186 * v3188) - (v3184 * v3190)));
									let v3193 = (bitcast<f32>(v3183.x) + ((v3184 * v3189) - (v3185 * v3188)));
									let v3194 = colliders_[v3181 + 2u];
									var v3195 = 0f;
									var v3196 = 0f;
									var v3197 = 0f;
									if (!(bitcast<f32>(v3194.z) == 0f)) {
										let v3198 = stack[v3164 * 4u + 109u];
										let v3199 = colliders_[v3181 + 19u];
										let v3200 = bitcast<f32>(v3199.z);
										let v3201 = bitcast<f32>(v3199.w);
										let v3202 = colliders_[v3181 + 20u];
										let v3203 = bitcast<f32>(v3202.x);
										let v3204 = (((v3188 * v3200) + (v3189 * v3201)) + (v3190 * v3203));
										let v3205 = bitcast<f32>(v3202.y);
										let v3206 = bitcast<f32>(v3202.z);
										let v3207 = bitcast<f32>(v3202.w);
										let v3208 = (((v3188 * v3205) + (v3189 * v3206)) + (v3190 * v3207));
										let v3209 = colliders_[v3181 + 21u];
										let v3210 = bitcast<f32>(v3209.x);
										let v3211 = bitcast<f32>(v3209.y);
										let v3212 = bitcast<f32>(v3209.z);
										let v3213 = (((v3188 * v3210) + (v3189 * v3211)) + (v3190 * v3212));
										let v3214 = colliders_[v3181 + 2u];
										let v3215 = bitcast<f32>(v3214.w);
										let v3216 = colliders_[v3181];
										let v3217 = ((((v3198 << 12u) | v3175) >> 12u) * 3u);
										let v3218 = v3216.z + v3217;
										let v3219 = pool_[v3218];
										let v3220 = bitcast<f32>(v3219.x);
										let v3221 = bitcast<f32>(v3219.y);
										let v3222 = bitcast<f32>(v3219.z);
										let v3223 = pool_[v3218 + 1u];
										let v3224 = bitcast<f32>(v3223.x);
										let v3225 = bitcast<f32>(v3223.y);
										let v3226 = bitcast<f32>(v3223.z);
										let v3227 = pool_[v3218 + 2u];
										let v3228 = bitcast<f32>(v3227.x);
										let v3229 = bitcast<f32>(v3227.y);
										let v3230 = bitcast<f32>(v3227.z);
										var v3231 = v3220;
										var v3232 = v3221;
										var v3233 = v3222;
										var v3234 = v3224;
										var v3235 = v3225;
										var v3236 = v3226;
										var v3237 = v3228;
										var v3238 = v3229;
										var v3239 = v3230;
										if (!(v3215 == 0f)) {
											let v3240 = colliders_[v3181 + 2u];
											let v3241 = v3240.x + v3217;
											let v3242 = pool_[v3241];
											let v3243 = pool_[v3241 + 1u];
											let v3244 = pool_[v3241 + 2u];
											v3231 = (v3220 - (v3215 * bitcast<f32>(v3242.x)));
											v3232 = (v3221 - (v3215 * bitcast<f32>(v3242.y)));
											v3233 = (v3222 - (v3215 * bitcast<f32>(v3242.z)));
											v3234 = (v3224 - (v3215 * bitcast<f32>(v3243.x)));
											v3235 = (v3225 - (v3215 * bitcast<f32>(v3243.y)));
											v3236 = (v3226 - (v3215 * bitcast<f32>(v3243.z)));
											v3237 = (v3228 - (v3215 * bitcast<f32>(v3244.x)));
											v3238 = (v3229 - (v3215 * bitcast<f32>(v3244.y)));
											v3239 = (v3230 - (v3215 * bitcast<f32>(v3244.z)));
										}
										let v3245 = colliders_[v3181 + 7u];
										let v3246 = colliders_[v3181 + 8u];
										let v3247 = colliders_[v3181 + 9u];
										let v3248 = (((v3204 * bitcast<f32>(v3245.y)) + (v3208 * bitcast<f32>(v3246.x))) + (v3213 * bitcast<f32>(v3246.w)));
										let v3249 = (((v3204 * bitcast<f32>(v3245.z)) + (v3208 * bitcast<f32>(v3246.y))) + (v3213 * bitcast<f32>(v3247.x)));
										let v3250 = (((v3204 * bitcast<f32>(v3245.w)) + (v3208 * bitcast<f32>(v3246.z))) + (v3213 * bitcast<f32>(v3247.y)));
										let v3251 = (v3234 - v3231);
										let v3252 = (v3235 - v3232);
										let v3253 = (v3236 - v3233);
										let v3254 = (v3237 - v3231);
										let v3255 = (v3238 - v3232);
										let v3256 = (v3239 - v3233);
										let v3257 = ((v3252 * v3256) - (v3253 * v3255));
										let v3258 = ((v3253 * v3254) - (v3251 * v3256));
										let v3259 = ((v3251 * v3255) - (v3252 * v3254));
										let v3260 = (v3231 - v3248);
										let v3261 = (v3232 - v3249);
										let v3262 = (v3233 - v3250);
										let v3263 = (v3234 - v3248);
										let v3264 = (v3235 - v3249);
										let v3265 = (v3236 - v3250);
										let v3266 = (v3237 - v3248);
										let v3267 = (v3238 - v3249);
										let v3268 = (v3239 - v3250);
										let v3269 = max(((v3259 * ((v3263 * v3267) - (v3266 * v3264))) + ((v3257 * ((v3264 * v3268) - (v3267 * v3265))) + (v3258 * ((v3266 * v3265) - (v3263 * v3268))))), 1e-30f);
										let v3270 = max(((v3259 * ((v3266 * v3261) - (v3260 * v3267))) + ((v3257 * ((v3267 * v3262) - (v3261 * v3268))) + (v3258 * ((v3260 * v3268) - (v3266 * v3262))))), 1e-30f);
										let v3271 = max(((v3259 * ((v3260 * v3264) - (v3263 * v3261))) + ((v3257 * ((v3261 * v3265) - (v3264 * v3262))) + (v3258 * ((v3263 * v3262) - (v3260 * v3265))))), 1e-30f);
										let v3272 = (1f / (v3271 + (v3269 + v3270)));
										let v3273 = (v3269 * v3272);
										let v3274 = (v3270 * v3272);
										let v3275 = (v3271 * v3272);
										let v3276 = colliders_[v3181 + 2u];
										let v3277 = v3276.x + v3217;
										let v3278 = pool_[v3277];
										let v3279 = pool_[v3277 + 1u];
										let v3280 = pool_[v3277 + 2u];
										let v3281 = ((bitcast<f32>(v3280.x) * v3275) + ((bitcast<f32>(v3278.x) * v3273) + (bitcast<f32>(v3279.x) * v3274)));
										let v3282 = ((bitcast<f32>(v3280.y) * v3275) + ((bitcast<f32>(v3278.y) * v3273) + (bitcast<f32>(v3279.y) * v3274)));
										let v3283 = ((bitcast<f32>(v3280.z) * v3275) + ((bitcast<f32>(v3278.z) * v3273) + (bitcast<f32>(v3279.z) * v3274)));
										let v3284 = colliders_[v3181 + 5u];
										let v3285 = colliders_[v3181 + 6u];
										let v3286 = (((bitcast<f32>(v3284.x) * v3281) + (bitcast<f32>(v3284.w) * v3282)) + (v3283 * bitcast<f32>(v3285.z)));
										let v3287 = (((bitcast<f32>(v3284.y) * v3281) + (bitcast<f32>(v3285.x) * v3282)) + (v3283 * bitcast<f32>(v3285.w)));
										let v3288 = (((bitcast<f32>(v3284.z) * v3281) + (bitcast<f32>(v3285.y) * v3282)) + (v3283 * bitcast<f32>(v3245.x)));
										v3195 = (((v3203 * v3286) + (v3207 * v3287)) + (v3212 * v3288));
										v3196 = (((v3201 * v3286) + (v3206 * v3287)) + (v3211 * v3288));
										v3197 = (((v3200 * v3286) + (v3205 * v3287)) + (v3210 * v3288));
									}
									v3178 = (v3193 + v3195);
									v3179 = (v3192 + v3196);
									v3180 = (v3191 + v3197);
								}
								let v3289 = (((v3166 * (v3163 - v3180)) + (v3168 * (v3162 - v3179))) + (v3170 * (v3161 - v3178)));
								var v3290 = v3163;
								var v3291 = v3162;
								var v3292 = v3161;
								if (!((materials_[v66 + 4u].x != 0u) | (v3289 <= 0f))) {
									var v3293 = v3176;
									if v3177 {
										let v3294 = v3136 + v3175 * 27u;
										let v3295 = colliders_[v3294 + 24u];
										v3293 = (!(bitcast<f32>(v3295.x) >= 0f));
									}
									var v3296 = v3161;
									var v3297 = v3162;
									var v3298 = v3163;
									if v3293 {
										let v3299 = ((v316 * (((v3174 * min(max(((1.6f - (v3172 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v3150);
										let v3300 = (v3299 / (v3299 + 1f));
										let v3301 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3300 * (-v3289)));
										let v3302 = (v3166 * v3301);
										let v3303 = (v3168 * v3301);
										let v3304 = (v3170 * v3301);
										var v3305 = false;
										if v3177 {
											let v3306 = v3136 + v3175 * 27u;
											let v3307 = colliders_[v3306 + 24u];
											let v3308 = bitcast<f32>(v3307.z);
											if (!(v3308 == 0f)) {
												if (!(((v3304 * v3304) + ((v3302 * v3302) + (v3303 * v3303))) == 0f)) {
													let v3309 = colliders_[v3306 + 21u];
													let v3310 = colliders_[v3306 + 22u];
													let v3311 = (v54 - bitcast<f32>(v3309.w));
													let v3312 = (v55 - bitcast<f32>(v3310.x));
													let v3313 = (v56 - bitcast<f32>(v3310.y));
													let v3314 = (1f / v3308);
													let v3315 = (v3314 * ((v3303 * v3313) - (v3304 * v3312)));
													let v3316 = (v3314 * ((v3304 * v3311) - (v3302 * v3313)));
													let v3317 = (v3314 * ((v3302 * v3312) - (v3303 * v3311)));
													let v3318 = v3151 * 2u + v3175 * 31u;
													let v3319 = wide_from_float(min(max((v3302 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3320 = u32(atomicAdd(&impulse_sums_[v3318 * 2u], i32(v3319.x)));
													let v3321 = (u32((v3320 > (v3319.x ^ 4294967295u))) + vec2u(v3319.y >> 0u, 0u).x);
													if (v3321 != 0u) {
														atomicAdd(&impulse_sums_[v3318 * 2u + 1u], i32(v3321));
													}
													let v3322 = wide_from_float(min(max((v3303 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3323 = u32(atomicAdd(&impulse_sums_[v3318 * 2u + 2u], i32(v3322.x)));
													let v3324 = (u32((v3323 > (v3322.x ^ 4294967295u))) + vec2u(v3322.y >> 0u, 0u).x);
													if (v3324 != 0u) {
														atomicAdd(&impulse_sums_[v3318 * 2u + 3u], i32(v3324));
													}
													let v3325 = wide_from_float(min(max((v3304 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3326 = u32(atomicAdd(&impulse_sums_[v3318 * 2u + 4u], i32(v3325.x)));
													let v3327 = (u32((v3326 > (v3325.x ^ 4294967295u))) + vec2u(v3325.y >> 0u, 0u).x);
													if (v3327 != 0u) {
														atomicAdd(&impulse_sums_[v3318 * 2u + 5u], i32(v3327));
													}
													let v3328 = wide_from_float(min(max((v3315 * 16777216f), (-1e+15f)), 1e+15f));
													let v3329 = u32(atomicAdd(&impulse_sums_[v3318 * 2u + 6u], i32(v3328.x)));
													let v3330 = (u32((v3329 > (v3328.x ^ 4294967295u))) + vec2u(v3328.y >> 0u, 0u).x);
													if (v3330 != 0u) {
														atomicAdd(&impulse_sums_[v3318 * 2u + 7u], i32(v3330));
													}
													let v3331 = wide_from_float(min(max((v3316 * 16777216f), (-1e+15f)), 1e+15f));
													let v3332 = u32(atomicAdd(&impulse_sums_[v3318 * 2u + 8u], i32(v3331.x)));
													let v3333 = (u32((v3332 > (v3331.x ^ 4294967295u))) + vec2u(v3331.y >> 0u, 0u).x);
													if (v3333 != 0u) {
														atomicAdd(&impulse_sums_[v3318 * 2u + 9u], i32(v3333));
													}
													let v3334 = wide_from_float(min(max((v3317 * 16777216f), (-1e+15f)), 1e+15f));
													let v3335 = u32(atomicAdd(&impulse_sums_[v3318 * 2u + 10u], i32(v3334.x)));
													let v3336 = (u32((v3335 > (v3334.x ^ 4294967295u))) + vec2u(v3334.y >> 0u, 0u).x);
													if (v3336 != 0u) {
														atomicAdd(&impulse_sums_[v3318 * 2u + 11u], i32(v3336));
													}
												}
											}
											let v3337 = colliders_[v3306 + 24u];
											v3305 = (v3337.w != 4294967295u);
										}
										if ((v3300 > 0.01f) & v3305) {
											let v3338 = (v3300 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3339 = v3136 + v3175 * 27u;
											let v3340 = colliders_[v3339 + 24u];
											if (v3340.w != 4294967295u) {
												let v3341 = v3152 * 2u + v3340.w * 77u;
												let v3342 = bodies_[v3341 + 4u];
												let v3343 = bodies_[v3341 + 5u];
												let v3344 = (v54 - bitcast<f32>(v3342.y));
												let v3345 = (v55 - bitcast<f32>(v3343.x));
												let v3346 = (v56 - bitcast<f32>(v3343.y));
												let v3347 = ((v3170 * v3345) - (v3168 * v3346));
												let v3348 = ((v3166 * v3346) - (v3170 * v3344));
												let v3349 = ((v3168 * v3344) - (v3166 * v3345));
												let v3350 = bodies_[v3341 + 66u];
												let v3351 = bodies_[v3341 + 67u];
												let v3352 = bodies_[v3341 + 68u];
												let v3353 = bodies_[v3341 + 69u];
												let v3354 = bodies_[v3341 + 70u];
												let v3355 = ((v3347 * (((bitcast<f32>(v3350.y) * v3347) + (v3348 * bitcast<f32>(v3352.x))) + (v3349 * bitcast<f32>(v3353.y)))) + (v3348 * (((bitcast<f32>(v3351.x) * v3347) + (v3348 * bitcast<f32>(v3352.y))) + (v3349 * bitcast<f32>(v3354.x)))));
												let v3356 = v3151 * 2u + v3175 * 31u;
												let v3357 = ((v3338 * (bitcast<f32>(v3350.x) + (v3355 + (v3349 * (((v3347 * bitcast<f32>(v3351.y)) + (v3348 * bitcast<f32>(v3353.x))) + (v3349 * bitcast<f32>(v3354.y))))))) * 16777216f);
												let v3358 = wide_from_float(min(max(v3357, (-1e+15f)), 1e+15f));
												let v3359 = u32(atomicAdd(&impulse_sums_[v3356 * 2u + 12u], i32(v3358.x)));
												let v3360 = (u32((v3359 > (v3358.x ^ 4294967295u))) + vec2u(v3358.y >> 0u, 0u).x);
												if (v3360 != 0u) {
													atomicAdd(&impulse_sums_[v3356 * 2u + 13u], i32(v3360));
												}
												let v3361 = wide_from_float(min(max((v3338 * 16777216f), (-1e+15f)), 1e+15f));
												let v3362 = u32(atomicAdd(&impulse_sums_[v3356 * 2u + 14u], i32(v3361.x)));
												let v3363 = (u32((v3362 > (v3361.x ^ 4294967295u))) + vec2u(v3361.y >> 0u, 0u).x);
												if (v3363 != 0u) {
													atomicAdd(&impulse_sums_[v3356 * 2u + 15u], i32(v3363));
												}
											}
										}
										let v3364 = (v3289 * v3300);
										v3296 = (v3161 - (v3170 * v3364));
										v3297 = (v3162 - (v3168 * v3364));
										v3298 = (v3163 - (v3166 * v3364));
									}
									v3290 = v3298;
									v3291 = v3297;
									v3292 = v3296;
								}
								let v3365 = (v3160 + 1u);
								let v3366 = stack[102u];
								if (v3365 >= v3366) {
									v3157 = v3290;
									v3158 = v3291;
									v3159 = v3292;
									break;
								}
								else {
									v3153 = v3365;
									v3154 = v3292;
									v3155 = v3291;
									v3156 = v3290;
									continue;
								}
							}
							v3132 = v3159;
							v3133 = v3158;
							v3134 = v3157;
						}
						v3128 = v3134;
						v3129 = v3133;
						v3130 = v3132;
					}
					v320 = v3130;
					v321 = v3129;
					v322 = v3128;
					v323 = false;
				}
				var v3367 = v320;
				var v3368 = v321;
				var v3369 = v322;
				if v323 {
					var v3370 = f32();
					var v3371 = f32();
					var v3372 = true;
					if (!(v232 > 0f)) {
						let v3373 = (v58 * 2f);
						let v3374 = ((v3373 * v227) - v230);
						let v3375 = ((v3373 * v226) - v229);
						let v3376 = ((v3373 * v225) - v228);
						let v3377 = (v50 * v50);
						let v3378 = (1f / v3377);
						let v3379 = (((v231 - (sqrt(((v3374 * v3374) + ((v3375 * v3375) + (v3376 * v3376)))) * 2f)) - ((v3378 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v231 - (v3378 * ((v47 * 12f) * sqrt((((v313 * v313) + (v314 * v314)) + (v315 * v315)))))), 0f) * 0.11f));
						v3370 = ((min(max((2f - (sqrt(((v227 * v227) + ((v226 * v226) + (v225 * v225)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3379, 0f));
						v3371 = v3377;
						v3372 = false;
					}
					var v3380 = v3371;
					var v3381 = v3370;
					if v3372 {
						v3380 = (v50 * v50);
						v3381 = (min((0.4f / (sqrt(((v227 * v227) + ((v226 * v226) + (v225 * v225)))) + 1e-06f)), 1f) * (-v232));
					}
					let v3382 = (v3381 * 2f);
					let v3383 = ((v3380 * v48) * v316);
					v3367 = (v64 + (v319 + (v3383 * ((v227 * v3382) - v230))));
					v3368 = (v63 + (v318 + (v3383 * ((v226 * v3382) - v229))));
					v3369 = (v62 + (v317 + (v3383 * ((v225 * v3382) - v228))));
				}
				var v3384 = v3367;
				var v3385 = v3368;
				var v3386 = v3369;
				if v73 {
					let v3387 = neighbor_count_[v38];
					var v3388 = v3369;
					var v3389 = v3368;
					var v3390 = v3367;
					if (v3387 == 4294967295u) {
						let v3391 = signature_[23u].x;
						let v3392 = v3391 + v34;
						let v3393 = point_[v3392];
						let v3394 = (v3393.w + 2654435769u);
						let v3395 = (((v3394 >> 16u) ^ v3394) * 2246822507u);
						let v3396 = (((v3395 >> 13u) ^ v3395) * 3266489909u);
						let v3397 = ((v3396 >> 16u) ^ v3396);
						let v3398 = ((v46 * 3e+01f) * 0.577f);
						let v3399 = (v3398 * ((f32((v3397 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3400 = (v3398 * ((f32(((v3397 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3401 = (v3398 * ((f32(((v3396 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3402 = min(max((1f - (((v3367 * v3401) + ((v3369 * v3399) + (v3368 * v3400))) / max(((v3401 * v3401) + ((v3399 * v3399) + (v3400 * v3400))), 1e-30f))), 0f), 1f);
						v3388 = (v3369 + (v3399 * v3402));
						v3389 = (v3368 + (v3400 * v3402));
						v3390 = (v3367 + (v3401 * v3402));
					}
					let v3403 = (v54 + (v316 * v3388));
					let v3404 = (v55 + (v316 * v3389));
					let v3405 = (v56 + (v316 * v3390));
					let v3406 = bitcast<f32>(signature_[1u].y);
					let v3407 = (v46 * 0.98f);
					var v3408 = v3405;
					var v3409 = v3404;
					var v3410 = v3403;
					var v3411 = v3390;
					var v3412 = v3389;
					var v3413 = v3388;
					if v238 {
						let v3414 = bitcast<f32>(signature_[6u].z);
						let v3415 = bitcast<f32>(signature_[6u].w);
						let v3416 = bitcast<f32>(signature_[7u].x);
						let v3417 = (((v3414 * v3414) + (v3415 * v3415)) + (v3416 * v3416));
						var v3418 = f32();
						var v3419 = f32();
						var v3420 = f32();
						var v3421 = f32();
						var v3422 = f32();
						var v3423 = f32();
						var v3424 = f32();
						var v3425 = f32();
						var v3426 = f32();
						var v3427 = true;
						if (!((abs(v3406) * v3417) < 1e-20f)) {
							let v3428 = sqrt(v3417);
							let v3429 = (v3428 * (-v3406));
							let v3430 = (1f / v3428);
							let v3431 = (v3414 * v3430);
							let v3432 = (v3415 * v3430);
							let v3433 = (v3416 * v3430);
							let v3434 = (abs(v3429) < 0.03f);
							var v3435 = f32();
							var v3436 = true;
							if (!v3434) {
								v3435 = sin(v3429);
								v3436 = false;
							}
							var v3437 = v3435;
							if v3436 {
								v3437 = (v3429 * (1f - ((v3429 * v3429) / 6f)));
							}
							let v3438 = select((1f - cos(v3429)), (v3429 * (v3437 * 0.5f)), v3434);
							let v3439 = bitcast<f32>(signature_[2u].w);
							let v3440 = bitcast<f32>(signature_[3u].x);
							let v3441 = bitcast<f32>(signature_[3u].y);
							let v3442 = ((v3432 * v3441) - (v3433 * v3440));
							let v3443 = ((v3433 * v3439) - (v3431 * v3441));
							let v3444 = ((v3431 * v3440) - (v3432 * v3439));
							let v3445 = bitcast<f32>(signature_[3u].z);
							let v3446 = bitcast<f32>(signature_[3u].w);
							let v3447 = bitcast<f32>(signature_[4u].x);
							let v3448 = ((v3432 * v3447) - (v3433 * v3446));
							let v3449 = ((v3433 * v3445) - (v3431 * v3447));
							let v3450 = ((v3431 * v3446) - (v3432 * v3445));
							let v3451 = bitcast<f32>(signature_[4u].y);
							let v3452 = bitcast<f32>(signature_[4u].z);
							let v3453 = bitcast<f32>(signature_[4u].w);
							let v3454 = ((v3432 * v3453) - (v3433 * v3452));
							let v3455 = ((v3433 * v3451) - (v3431 * v3453));
							let v3456 = ((v3431 * v3452) - (v3432 * v3451));
							v3418 = ((v3453 + (v3437 * v3456)) + (v3438 * ((v3431 * v3455) - (v3432 * v3454))));
							v3419 = ((v3452 + (v3437 * v3455)) + (v3438 * ((v3433 * v3454) - (v3431 * v3456))));
							v3420 = ((v3451 + (v3437 * v3454)) + (v3438 * ((v3432 * v3456) - (v3433 * v3455))));
							v3421 = ((v3447 + (v3437 * v3450)) + (v3438 * ((v3431 * v3449) - (v3432 * v3448))));
							v3422 = ((v3446 + (v3437 * v3449)) + (v3438 * ((v3433 * v3448) - (v3431 * v3450))));
							v3423 = ((v3445 + (v3437 * v3448)) + (v3438 * ((v3432 * v3450) - (v3433 * v3449))));
							v3424 = ((v3439 + (v3437 * v3442)) + (v3438 * ((v3432 * v3444) - (v3433 * v3443))));
							v3425 = ((v3440 + (v3437 * v3443)) + (v3438 * ((v3433 * v3442) - (v3431 * v3444))));
							v3426 = ((v3441 + (v3437 * v3444)) + (v3438 * ((v3431 * v3443) - (v3432 * v3442))));
							v3427 = false;
						}
						var v3457 = v3426;
						var v3458 = v3425;
						var v3459 = v3424;
						var v3460 = v3423;
						var v3461 = v3422;
						var v3462 = v3421;
						var v3463 = v3420;
						var v3464 = v3419;
						var v3465 = v3418;
						if v3427 {
							v3457 = bitcast<f32>(signature_[3u].y);
							v3458 = bitcast<f32>(signature_[3u].x);
							v3459 = bitcast<f32>(signature_[2u].w);
							v3460 = bitcast<f32>(signature_[3u].z);
							v3461 = bitcast<f32>(signature_[3u].w);
							v3462 = bitcast<f32>(signature_[4u].x);
							v3463 = bitcast<f32>(signature_[4u].y);
							v3464 = bitcast<f32>(signature_[4u].z);
							v3465 = bitcast<f32>(signature_[4u].w);
						}
						let v3466 = bitcast<f32>(signature_[5u].w);
						let v3467 = bitcast<f32>(signature_[6u].x);
						let v3468 = bitcast<f32>(signature_[6u].y);
						let v3469 = (bitcast<f32>(signature_[5u].x) - (v3406 * v3466));
						let v3470 = (bitcast<f32>(signature_[5u].y) - (v3406 * v3467));
						let v3471 = (bitcast<f32>(signature_[5u].z) - (v3406 * v3468));
						let v3472 = (v3403 - v3469);
						let v3473 = (v3404 - v3470);
						let v3474 = (v3405 - v3471);
						let v3475 = (((v3459 * v3472) + (v3458 * v3473)) + (v3457 * v3474));
						let v3476 = (((v3460 * v3472) + (v3461 * v3473)) + (v3462 * v3474));
						let v3477 = (((v3463 * v3472) + (v3464 * v3473)) + (v3465 * v3474));
						let v3478 = max((bitcast<f32>(signature_[7u].y) - v3407), 0f);
						let v3479 = max((bitcast<f32>(signature_[7u].z) - v3407), 0f);
						let v3480 = max((bitcast<f32>(signature_[7u].w) - v3407), 0f);
						var v3481 = v3405;
						var v3482 = v3404;
						var v3483 = v3403;
						var v3484 = v3390;
						var v3485 = v3389;
						var v3486 = v3388;
						if ((!(abs(v3477) <= v3480)) | ((!(abs(v3475) <= v3478)) | (!(abs(v3476) <= v3479)))) {
							let v3487 = min(max(v3475, (-v3478)), v3478);
							let v3488 = min(max(v3476, (-v3479)), v3479);
							let v3489 = min(max(v3477, (-v3480)), v3480);
							let v3490 = ((v3463 * v3489) + ((v3459 * v3487) + (v3460 * v3488)));
							let v3491 = ((v3464 * v3489) + ((v3458 * v3487) + (v3461 * v3488)));
							let v3492 = ((v3465 * v3489) + ((v3457 * v3487) + (v3462 * v3488)));
							let v3493 = (v3466 + ((v3415 * v3492) - (v3416 * v3491)));
							let v3494 = (v3467 + ((v3416 * v3490) - (v3414 * v3492)));
							let v3495 = (v3468 + ((v3414 * v3491) - (v3415 * v3490)));
							let v3496 = (v3388 - v3493);
							let v3497 = (v3389 - v3494);
							let v3498 = (v3390 - v3495);
							let v3499 = (select((-0f), 1f, (v3487 == v3475)) * ((v3457 * v3498) + ((v3459 * v3496) + (v3458 * v3497))));
							let v3500 = (select((-0f), 1f, (v3488 == v3476)) * ((v3462 * v3498) + ((v3460 * v3496) + (v3461 * v3497))));
							let v3501 = (select((-0f), 1f, (v3489 == v3477)) * ((v3465 * v3498) + ((v3463 * v3496) + (v3464 * v3497))));
							v3481 = (v3471 + v3492);
							v3482 = (v3470 + v3491);
							v3483 = (v3469 + v3490);
							v3484 = (v3495 + ((v3465 * v3501) + ((v3457 * v3499) + (v3462 * v3500))));
							v3485 = (v3494 + ((v3464 * v3501) + ((v3458 * v3499) + (v3461 * v3500))));
							v3486 = (v3493 + ((v3463 * v3501) + ((v3459 * v3499) + (v3460 * v3500))));
						}
						v3408 = v3481;
						v3409 = v3482;
						v3410 = v3483;
						v3411 = v3484;
						v3412 = v3485;
						v3413 = v3486;
					}
					var v3502 = true;
					if v305 {
						let v3503 = (v3410 - v54);
						let v3504 = (v3409 - v55);
						let v3505 = (v3408 - v56);
						let v3506 = v304 * 2u + v34;
						let v3507 = nearby_[v3506];
						let v3508 = (bitcast<f32>(v3507.y) - sqrt((((v3503 * v3503) + (v3504 * v3504)) + (v3505 * v3505))));
						var v3509 = true;
						if (!(v3508 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3510 = signature_[24u].x;
							let v3511 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3512 = v3510 * 4u + v3511;
							near_colliders_[v3512] = v34;
							v3509 = false;
						}
						var v3513 = false;
						if v3509 {
							nearby_[v3506].y = bitcast<u32>(v3508);
							v3513 = true;
						}
						v3502 = v3513;
					}
					var v3514 = v3388;
					var v3515 = v3389;
					var v3516 = v3390;
					if v3502 {
						let v3517 = signature_[23u].x;
						let v3518 = v3517 + v34;
						point_[v3518].x = bitcast<u32>(v3410);
						point_[v3518].y = bitcast<u32>(v3409);
						point_[v3518].z = bitcast<u32>(v3408);
						v3514 = v3413;
						v3515 = v3412;
						v3516 = v3411;
					}
					v3384 = min(max(v3516, (-1e+15f)), 1e+15f);
					v3385 = min(max(v3515, (-1e+15f)), 1e+15f);
					v3386 = min(max(v3514, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3384;
				v42 = v3385;
				v43 = v3386;
				v44 = true;
				v45 = false;
			}
			var v3519 = v40;
			var v3520 = v41;
			var v3521 = v42;
			var v3522 = v43;
			var v3523 = v44;
			if v45 {
				var v3524 = u32();
				var v3525 = v44;
				if (signature_[19u].z < 2u) {
					let v3526 = signature_[24u].z;
					let v3527 = v3526 + v34;
					let v3528 = motion_[v3527];
					v3524 = v3528.w;
					v3525 = true;
				}
				v3519 = v3524;
				v3520 = 0f;
				v3521 = 0f;
				v3522 = 0f;
				v3523 = v3525;
			}
			if v3523 {
				let v3529 = signature_[25u].x;
				let v3530 = v3529 + v34;
				motion_next_[v3530] = vec4u(bitcast<u32>(v3522), bitcast<u32>(v3521), bitcast<u32>(v3520), v3519);
			}
		}
	}
}
